// The GLSL for how water looks: its depths, its surface, its falls and its ground.
import { FRAGMENT } from './shader-columns.js';
import { BENDING } from './shader-head.js';

/** The share of its colour that water in the air, or in a glass, has from the light that it scatters. */
const SCATTERED = 0.68;

/** The same for a fall, which is thin and must still show against a pale sky. */
const FALL_SCATTERED = 0.88;

export const WATER = `${FRAGMENT}
// How far what is behind the water seems to be moved. It eases in, so that nothing dry is smeared under.
vec2 bent(float depth, float slope) {
  float sway = abs(fract(depth * .021 + p.x * .0023 - TIME * .35) - .5) * 4. - 1.;
  float shift = slope * ${BENDING}. + sway * (1.5 - .5 * sway * sway) * min(MOST_BENT * .4, 1.3);
  return vec2(clamp(shift, -MOST_BENT, MOST_BENT) * min(depth * .05, 1.) * REFRACTION, 0);
}

// The sunlight at a place, where 0 is even light.
float sunAt(vec2 at) { return dot(textureLod(light, at * GRID.xy + GRID.zw, 0.), vec4(1)) - 1.; }

// How far a reflection is moved: by the waves, and by long thin ripples that widen toward the eye.
vec2 rippled(float depth, float slope) {
  vec2 at = vec2((p.x + LEFT) * .012, sqrt(depth + 4.) * 4.5);
  vec2 ripple = noiseAt(at + TIME * vec2(.2, -.9)).xy + noiseAt(at * vec2(2.3, 1.7) + TIME * vec2(-.3, .6)).zw - 1.;
  return (ripple * vec2(1, .5) * (min(MOST_BENT, 4.) + abs(slope) * 40.) + vec2(slope * 50., 0)) * depth / (depth + 22.);
}

// The share of the light here that is mirrored. A hollow is seen from the side, and mirrors none.
float shineAt(float depth) {
  float fading = max(1. - depth / (MIRRORS ? MIRROR : 44.), 0.);
  return min(REFLECTION * (MIRRORS ? .75 * fading * (2. - fading) : .42 * fading * fading), 1.) * openness * step(vesselDepth, -.5);
}

vec3 tinted(vec3 image) { return image * mix(SHALLOW.rgb, vec3(1), .6); }

// Without a mirror there is only a sheen, into which more of the sky is squeezed.
vec4 reflected(vec4 wet) {
  float depth = max(p.y - column.x, 0.);
  vec2 at = vec2(p.x, column.x - depth * (MIRRORS ? 1. : 1.6)) + rippled(depth, column.z);
  vec4 above = behindAt(at);
  // Nothing is known of what stands above the view.
  // A dark cave would only grey the surface.
  vec3 image = CAVES && !MIRRORS ? max(tinted(above.rgb), wet.rgb) : tinted(above.rgb);
  return mix(wet, vec4(image, above.a), shineAt(depth) * above.a * smoothstep(0., 24., at.y - SKY_TOP));
}

// Light that has no one source, as under a roof: a glow below the surface, soft rays from it, and a net of caustics.
float ambientAt(float depth) {
  vec2 world = vec2(p.x + LEFT + column.z * 90., p.y);
  vec2 at = world * vec2(.062, .085);
  at += .8 * sin(at.yx * vec2(.83, .61) + TIME * vec2(.7, -.55));
  at += .35 * sin(at.yx * vec2(1.9, 1.7) - TIME * vec2(.9, -1.1));
  vec3 threads = 1. - abs(sin(vec3(at.x + .3 * at.y, .9 * at.y - .5 * at.x, .6 * at.x + at.y + 1.) * .8));
  threads *= threads;
  float net = dot(threads * threads, vec3(.4)) + dot(threads, threads.yzx) * .5;
  float across = world.x - .2 * world.y;
  float rays = (.5 + .5 * sin(across * .083 + TIME * .5 + 2. * sin(across * .021 - TIME * .3))) * (.6 + .4 * sin(across * .037 - TIME * .4));
  return .14 * exp2(depth * -.07) + .26 * rays * rays * exp2(depth * -.02) + net * (.025 + .17 * exp2(depth * -.017));
}

// What is seen through this much water.
vec4 soak(vec4 seen, float depth, float haze, float sunlit) {
  if (CAVES) depth = textureLod(depths, p * DEPTH_GRID.xy + DEPTH_GRID.zw, 0.).r;
  // The sunbeams are those of the water outside.
  if (vesselDepth >= 0.) sunlit = 0., depth = vesselDepth;
  float shallow = exp2(depth * -.0075);
  // What is molten is as bright under a roof or another liquid as it is near the air.
  if (GLOWS && CAVES) shallow = mix(shallow, max(shallow, .8), HEAT);
  vec3 own = mix(DEEP.rgb, mix(MIDDLE.rgb, SHALLOW.rgb, shallow * shallow), shallow);
  if (GLOWS) {
    // Hot veins between plates that drift.
    vec2 at = vec2(p.x + LEFT, (CAVES ? mix(depth, p.y, step(.001, HEAT)) : depth) * 1.7) * .018;
    vec4 coarse = noiseAt(at + TIME * .04);
    float vein = 1. - min(abs(noiseAt(at * 1.9 + coarse.xy * 1.6 - TIME * .06).z - .5) * 4.5, 1.);
    vec3 plate = own * (.5 + .5 * coarse.w);
    // A plate that cools goes red. The depth does that in a pool.
    if (CAVES) plate = mix(plate, mix(DEEP.rgb, own, .15 + .75 * coarse.w), HEAT);
    own = mix(own, mix(plate, mix(MIDDLE.rgb, LINE.rgb, vein * vein * shallow), vein * vein * (.25 + .75 * shallow) * GLOW * GLOW * GLOW), min(GLOW * 2.5, 1.));
  }
  float sun = sunAt(p);
  float shaft = sun * inversesqrt(1. + .35 * sun * sun) * LIGHT * sunlit;
  float veil = CLOUD * haze * (1.3 - .6 * shallow);
  vec3 behindWater = seen.rgb * exp2(FADE.rgb * (depth + FADE.a));
  // Against a dark cave, water is seen by the light that it scatters. The wall's own pattern still shows through.
  float dark = max(seen.a - dot(seen.rgb, vec3(.3, .5, .2)) * 1.25, 0.);
  if (CAVES) behindWater += own * dark * haze * min(CLOUD * 2., 1.) * (.28 + .7 * shallow * shallow);
  vec3 transmitted = mix(behindWater, own * seen.a, min(veil + CLOUD * CLOUD * CLOUD * .35, 1.));
  vec4 sum = vec4(transmitted, seen.a) + vec4(own, 1) * (1. - seen.a) * OPACITY;
  sum = mix(sum, vec4(GLOWS && GLOW > 0. ? own : mix(DEEP.rgb, MIDDLE.rgb, shallow), 1), ${SCATTERED} * inAir * (1. - atOutlet) * haze * haze * OPACITY);
  // A thin sheet on a shore would be lost against the sky.
  if (GROUND && vesselDepth < 0.) sum = mix(sum, vec4(MIDDLE.rgb, 1), CLOUD * haze * OPACITY * (1. - GLOW) * exp2(max(column.y - column.x, 0.) * -.06));
  if (CAVES && vesselDepth < 0.) sum.rgb += (sum.a - .7 * sum.rgb) * mix(SHALLOW.rgb, LINE.rgb, .4) * min(1.6 * ambientAt(depth) * AMBIENT * LIGHT * (1. - .4 * clamp(sun + 1., 0., 1.)), 1.);
  sum.rgb *= 1. + (CAVES ? .14 : .2) * min(shaft, 0.) * (.5 + shallow);
  sum.rgb += mix(SHALLOW.rgb, LINE.rgb, .55) * max(shaft, 0.) * (.05 + .27 * shallow) * sum.a;
  return sum;
}

// px from here to the water of the column that is this far aside, and how deep under its surface this is.
vec2 waterAside(float aside) {
  vec4 other = texelAt(p.x + aside, 1);
  return vec2(length(vec2(aside, max(max(other.x - p.y, p.y - other.y), 0.))), max(p.y - other.x, 0.));
}

// The ground. A thin layer of it, where it touches water, is dark and takes the water's colour and caustics.
vec4 withGround(vec4 above, vec4 dry) {
  float into = p.y - column.y;
  if (!GROUND) return into < 0. ? above : dry;
  float rise = fwidth(into), cover = clamp(into / max(rise, PIXEL) + .5, 0., 1.);
  // At a cliff the slope says nothing of where the ground ends, and would draw a hairline above it.
  if (rise > 4. * PIXEL) cover *= step(min(texelAt(p.x - PIXEL, 1).y, texelAt(p.x + PIXEL, 1).y), p.y + PIXEL);
  if (cover == 0.) return above;
  if (SAND.a == 0.) return mix(above, dry, cover);
  vec4 grain = noiseAt(vec2(p.x + LEFT, p.y) * .71);
  into = max(into, 0.);
  vec3 sand = SAND.rgb * (.95 + .1 * grain.x) * (.86 + .16 * exp2(into * -.12));
  // The grain hides the steps between the columns that are asked.
  vec2 water = waterAside(0.);
  for (float aside = -9.; aside < 9.; aside += 3.) {
    vec2 other = waterAside(aside + 3. * grain.z);
    if (other.x < water.x) water = other;
  }
  float soaked = 1. - smoothstep(1., 10., water.x);
  sand *= 1. - min(.3 * WET_SAND, .6) * max(soaked, more.z * clamp(1.2 - into * .15, 0., 1.));
  float sunk = water.y / (water.y + 45.);
  sand = mix(sand, mix(sand * exp2(FADE.rgb * water.y), DEEP.rgb, sunk * .35), soaked * soaked);
  float caustic = sunAt(vec2(p.x, column.y));
  sand += mix(SAND.rgb, LINE.rgb, .6) * soaked * exp2(into * -.2) * LIGHT * caustic * (caustic > 0. ? .55 / (1. + .3 * caustic) : .14) * (.8 + .4 * grain.y);
  return mix(above, vec4(sand, 1), cover * SAND.a);
}

// Sets atIntake and atBrink too.
vec4 airHere() {
  if (!HAS_SPRAY) return vec4(0);
  vec4 near = smoothstep(0., .8, textureLod(intakes, toView(p), 0.));
  atIntake = near.b;
  atBrink = near.r;
  return textureLod(field, toView(p), 0.);
}

// Spray keeps its own liquid in the air, and a fall does so as it sinks through another.
void chooseLiquid(vec4 air) {
  if (!MIXED) return;
  vec4 owned = HAS_SPRAY ? textureLod(owners, toView(p), 0.) : vec4(0);
  owned *= owned * owned;
  float total = dot(owned, vec4(1));
  float dry = step((p.y - column.x) * inversesqrt(1. + more.x * more.x), -.5 * PIXEL);
  float inFall = max(edge(air.a * 8. - 2.) * sign(air.a), smoothstep(.12, .25, air.r));
  if (total > 0.) shares = mix(shares, owned / total, max(dry, inFall));
  blendLiquids();
}

// All that happens near the surface, over a dry and a wet picture of the same thing.
vec4 surface(vec4 dry, vec4 wet, vec4 air) {
  float depth = p.y - column.x;
  float distance = depth * inversesqrt(1. + more.x * more.x);
  vec2 world = vec2(p.x + LEFT, depth);

  vec3 backlight = mix(SHALLOW.rgb, LINE.rgb, .5 + .5 * GLOW) * CRESTS * wet.a;
  // px inside a fall. Like a crest, that is brightest where it is thin.
  float inside = air.a * 8. - 2.;
  // It needs more colour of its own than a lake, or it would be lost.
  vec4 falling = mix(wet, vec4(MIDDLE.rgb, 1), mix(${SCATTERED}, ${FALL_SCATTERED}, dry.g) * (1. - GLOW)) + vec4(backlight * ((.2 - mix(inside, outletInside, atOutlet) * .025) * (1. - dry.g) + .1 * GLOW), 0);
  wet = mix(wet, falling, atOutlet);
  // A fall starts in its lake's colour, and the light of the surface fades toward a brink.
  vec4 atLip = wet;
  falling = mix(falling, atLip, atIntake);
  if (HAS_BEHIND && MIRRORS && depth > -2.) wet = reflected(wet);
  if (depth > -2. && depth < 44.) {
    float fading = 1. - max(depth, 0.) / 44.;
    fading *= fading * openness;
    if (HAS_BEHIND && !MIRRORS) wet = reflected(wet);
    // Light comes through a crest from behind, the more so the higher it stands. Lakes have levels of their own.
    float thin = SHORES || vesselDepth >= 0. ? .22 : .2 + clamp(column.x * -.012, -.1, .22);
    wet.rgb += backlight * fading * fading * (thin + .5 * GLOW) * (1. - atOutlet) * (CAVES ? 1. - .65 * HEAT : 1.);
  }
  wet = mix(wet, atLip, atBrink);
  if (depth > -2. && depth < 44.) {
    float glint = clamp(.6 - (more.x + column.z) * SUN * 2.5, .3, 1.) * clamp(1.9 - distance * .9, 0., 1.) * min(CRESTS, 1.);
    wet = mix(wet, vec4(mix(LINE.rgb, vec3(1), .6 - .4 * GLOW), 1), glint);
  }

  // Drops are summed as a field, and the surface joins in, so that near ones merge with each other and with it.
  float cover = edge(distance) * inWalls;
  float rim = clamp(1. + distance / 6., 0., 1.2);
  float sum = 2. * air.r + .5 * rim * rim * min(air.r * 16., 1.);
  float sheet = clamp((sum - .5) / max(fwidth(sum), .02) + .5, 0., 1.);
  vec3 white = mix(LINE.rgb, vec3(1), .75 - .65 * GLOW);
  float strength = min(.9 * SPRAY + GLOW, 1.);
  // A sheet is water at its foot and where it is thick, and white where it frays. Its rim shows against a white page.
  float frayed = clamp(1.3 - sum * .45, .45, .9) * (1. - .35 * min(rim, 1.));
  vec3 spray = mix(mix(SHALLOW.rgb, white, frayed), MIDDLE.rgb, clamp(1. - (sum - .5) * 8., 0., 1.) * .35 * (1. - cover));
  vec4 result = mix(mix(dry, wet, cover), vec4(spray, 1), sheet * strength * clamp(1. - distance * .14, 0., 1.));

  float foam = min(more.y * FOAM, 1.);
  if (foam > 0. && distance > -1. && distance < 14.) {
    // Long along the surface and fine across it. Only a film lasts as it fades.
    float lace = .6 * noiseAt(vec2(world.x * .055 + TIME * .3, distance * .6 - TIME * .5)).x + .4 * noiseAt(vec2(world.x * .21 - TIME * .4, distance * .9)).y;
    float amount = sqrt(foam) * exp2(max(distance, 0.) * -.17) * min(3.5 - distance * .25, 1.);
    float froth = clamp((amount * 1.05 - lace) * 3., 0., 1.) * (.35 + .5 * amount) + amount * .16;
    result = mix(result, vec4(white, 1), froth * cover);
  }
  // A fall has a pale line inside its edge in the air, and melts into the water that it leaves or meets.
  falling = mix(falling, vec4(white, 1), clamp(1. - abs(inside - 1.5), 0., 1.) * .4 * (1. - cover) * (1. - dry.g) * (1. - atIntake));
  falling = mix(falling, wet, clamp(depth * .3, 0., 1.));
  // The round back of a jet must not stand out of the hollow that it leaves.
  float inJet = edge(inside) * (1. - smoothstep(.8, .9, atOutlet) * edge(-distance));
  result = mix(result, falling, mix(inJet, clamp(inside * .4, 0., 1.), cover) * min(SPRAY, 1.) * sign(air.a));
  result = mix(result, vec4(white, 1), min(air.g * mix(.85, .7 - .3 * dry.g, inJet) + air.b * .4, .94) * strength);
  return result;
}

// Adds noise of one level, which hides the bands of a gradient.
vec4 dithered(vec4 shade) { return vec4(shade.rgb + (fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5) / 255. * shade.a, shade.a); }
`;
