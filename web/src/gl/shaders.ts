// The GLSL. A place `p` is px from the view's left and the picture's datum. Colours are as CSS counts them, and
// premultiplied; there, exp(-a d) in linear light is exp(-a d / 2.2).

/** The order of the `uniforms` array, four floats each. */
const UNIFORMS = [
  'VIEW',
  'GRID',
  'COVER',
  'SHALLOW',
  'MIDDLE',
  'DEEP',
  'LINE',
  'SAND',
  'FADE',
  'LIGHTING',
  'EFFECTS',
  'PLACEMENT',
  'EXTRAS',
  'LAYOUT',
] as const;
export const SAMPLERS = ['columns', 'light', 'noise', 'behind', 'field', 'atlas'] as const;
export const FEATURES = ['HAS_BEHIND', 'GLOWS', 'SHORES', 'CAVES', 'GROUND', 'FADED', 'LINEAR', 'DRAWN', 'MIRRORS'];
/** px that a slope of 1 would shift what is behind the water. */
export const BENDING = 26;
/** The share of its colour that water in the air, or in a glass, has from the light that it scatters. */
const SCATTERED = 0.68;
/** The y of a surface or floor that is not there. */
export const NOWHERE = 1e7;

const HEAD = `precision highp float;
uniform vec4 uniforms[${UNIFORMS.length}];
${UNIFORMS.map((name, i) => `#define ${name} uniforms[${i}]`).join('\n')}
#define WIDTH VIEW.x
#define TOP VIEW.y
#define HEIGHT VIEW.z
#define PIXEL VIEW.w
#define OPACITY SHALLOW.a
#define CLOUD MIDDLE.a
#define GLOW DEEP.a
#define TIME LINE.a
#define LIGHT LIGHTING.x
#define REFRACTION LIGHTING.y
#define REFLECTION LIGHTING.z
#define CRESTS LIGHTING.w
#define FOAM EFFECTS.x
#define SPRAY EFFECTS.y
#define WET_SAND EFFECTS.z
#define BUBBLES EFFECTS.w
#define LEFT PLACEMENT.x
#define PER_COLUMN PLACEMENT.y
#define COLUMNS PLACEMENT.z
#define SUN PLACEMENT.w
#define ALPHA EXTRAS.x
#define MIRROR EXTRAS.y
#define MOST_BENT EXTRAS.z
#define SKY_TOP EXTRAS.w
#define STOREYS LAYOUT.x
vec2 toView(vec2 p) { return vec2(p.x / WIDTH, 1. - (p.y - TOP) / HEIGHT); }
`;

/** A quad for each instance. `details.x` is its width over its length; the rest is for its fragment shader. */
export const VERTEX = `${HEAD}
layout(location = 0) in vec4 middleAndAxis;
layout(location = 1) in vec4 details;
out vec2 p, corner;
flat out vec4 data;
flat out vec2 axis;
void main() {
  corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
  // From the middle to one end.
  axis = middleAndAxis.zw;
  p = middleAndAxis.xy + axis * corner.x + vec2(-axis.y, axis.x) * details.x * corner.y;
  data = details;
  gl_Position = vec4(toView(p) * 2. - 1., 0, 1);
}`;

const FRAGMENT = `${HEAD}
uniform highp sampler2D ${SAMPLERS.join(', ')};
in vec2 p, corner;
flat in vec4 data;
flat in vec2 axis;
out vec4 color;
// The water of this pixel, as columns.ts lays it out. readWater() sets them.
// column: the surface, the floor, and the slope that bends the view. more: the true slope, the foam and the wetness.
vec4 column, more;
// The level that its pressure stands for, and how far this is from where its surface ends under a roof, 0 to 1.
float head, openness;
// In a hollow, the depth of open water that would be as dark, and else -1. And the share of the pixel within its walls.
float vesselDepth, inWalls;
// 1 in a vessel that stands in the air, which is lit from all sides.
float inAir;
// 1 where a jet leaves a hollow, and 0 far from it. And the px to that jet's middle, as far as the field counts them.
float atOutlet, outletInside;
float edge(float distance) { return clamp(distance / PIXEL + .5, 0., 1.); }
vec4 texelAt(float x, int row) { return texelFetch(columns, ivec2(clamp(x * PER_COLUMN, 0., COLUMNS - 1.), row), 0); }
// The first storey that ends below this pixel, or else the last, which is empty.
int storeyHere() {
  int low = 0, high = CAVES ? int(STOREYS) - 1 : 0;
  while (low < high) {
    int middle = (low + high) / 2;
    if (texelAt(p.x, 1 + 2 * middle).w > p.y) high = middle;
    else low = middle + 1;
  }
  return low;
}
// The water in a hollow has a surface of its own. The last one that holds the pixel is the innermost.
void readHollows(int count) {
  bool wetOutside = p.y > column.x;
  for (int row = 1 + 2 * int(STOREYS), last = row + 4 * count; row < last; row += 4) {
    vec4 walls = texelAt(p.x, row);
    float within = edge(min((p.y - walls.x) * walls.z, (walls.y - p.y) * walls.w));
    if (within <= (wetOutside ? .5 : 0.) || p.y < walls.x - PIXEL || p.y > walls.y + PIXEL) continue;
    vec4 water = texelAt(p.x, row + 1), outlet = texelAt(p.x, row + 2), shading = texelAt(p.x, row + 3);
    inAir = shading.y * step(water.x - 2., p.y);
    column.xz = vec2(water.x, 0);
    more.xy = water.yz;
    head = water.w;
    openness = 1.;
    inWalls = wetOutside ? 1. : within;
    // It pales toward a jet, which is thin.
    atOutlet = (1. - smoothstep(.4 * outlet.z, 3. * outlet.z + .01, distance(p, outlet.xy))) * sign(outlet.z);
    outletInside = min(.3 * outlet.z, 6.);
    vesselDepth = max(p.y - head, 0.) * shading.x * (1. - atOutlet);
    wetOutside = p.y > column.x;
  }
}
void readWater() {
  int row = 1 + 2 * storeyHere();
  vec4 hollows = texelAt(p.x, 0), details = texelAt(p.x, row + 1);
  column = texelAt(p.x, row);
  more = vec4(details.xy, hollows.w, 0);
  head = details.z;
  openness = CAVES ? max(details.w, 0.) : 1.;
  // A roof has no glint or glow, so its surface is put far above it.
  if (CAVES && details.w < 0.) column.x = p.y < column.x ? ${NOWHERE}. : column.x - 100.;
  // In caves a slope bends only what is near it, or the ground would be seen beside itself.
  if (CAVES) column.z *= exp2(max(p.y - column.x, 0.) * -.07);
  vesselDepth = -1.;
  inWalls = 1.;
  inAir = atOutlet = outletInside = 0.;
  if (p.y > hollows.x - PIXEL && p.y < hollows.y + PIXEL) readHollows(int(hollows.z));
}
vec4 noiseAt(vec2 at) { return textureLod(noise, (at + .5) / 64., 0.); }
vec4 storedAt(vec2 at) { return textureLod(behind, at * COVER.xy + COVER.zw, 0.); }
// sRGB's curve, there and back.
vec4 fromLinear(vec4 shade) {
  vec3 c = max(shade.rgb, 0.) / max(shade.a, 1e-4);
  return vec4(mix(c * 12.92, 1.055 * pow(c, vec3(1. / 2.4)) - .055, step(.0031308, c)), 1) * shade.a;
}
vec4 toLinear(vec4 shade) {
  vec3 c = max(shade.rgb, 0.) / max(shade.a, 1e-4);
  return vec4(mix(c / 12.92, pow((c + .055) / 1.055, vec3(2.4)), step(.04045, c)), 1) * shade.a;
}
vec4 behindAt(vec2 at) { return LINEAR && DRAWN ? fromLinear(storedAt(at)) : storedAt(at); }
// Fits the colour to the target. What was drawn is replaced, not blended with, so it is mixed back in here.
void finish() {
  if (LINEAR) color = toLinear(color);
  if (FADED) color = mix(HAS_BEHIND && DRAWN ? storedAt(p) : vec4(0), color, ALPHA);
}
void paint();
void main() { paint(); finish(); }
`;

const WATER = `${FRAGMENT}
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
  return mix(wet, vec4(tinted(above.rgb), above.a), shineAt(depth) * above.a * smoothstep(0., 24., at.y - SKY_TOP));
}

// What is seen through this much water.
vec4 soak(vec4 seen, float depth, float haze, float sunlit) {
  if (CAVES) depth = max(p.y - head, 0.);
  // The sunbeams are those of the water outside.
  if (vesselDepth >= 0.) sunlit = 0., depth = vesselDepth;
  float shallow = exp2(depth * -.0075);
  vec3 own = mix(DEEP.rgb, mix(MIDDLE.rgb, SHALLOW.rgb, shallow * shallow), shallow);
  if (GLOWS) {
    // Hot veins between plates that drift.
    vec2 at = vec2(p.x + LEFT, depth * 1.7) * .018;
    vec4 coarse = noiseAt(at + TIME * .04);
    float vein = 1. - min(abs(noiseAt(at * 1.9 + coarse.xy * 1.6 - TIME * .06).z - .5) * 4.5, 1.);
    own = mix(own, mix(own * (.5 + .5 * coarse.w), mix(MIDDLE.rgb, LINE.rgb, vein * vein * shallow), vein * vein * (.25 + .75 * shallow) * GLOW * GLOW * GLOW), min(GLOW * 2.5, 1.));
  }
  float sun = sunAt(p);
  float shaft = sun * inversesqrt(1. + .35 * sun * sun) * LIGHT * sunlit;
  float veil = CLOUD * haze * (1.3 - .6 * shallow);
  vec3 transmitted = mix(seen.rgb * exp2(FADE.rgb * (depth + FADE.a)), own * seen.a, min(veil + CLOUD * CLOUD * CLOUD * .35, 1.));
  vec4 sum = vec4(transmitted, seen.a) + vec4(own, 1) * (1. - seen.a) * OPACITY;
  sum = mix(sum, vec4(GLOWS ? own : mix(DEEP.rgb, MIDDLE.rgb, shallow), 1), ${SCATTERED} * inAir * (1. - atOutlet) * haze * haze * OPACITY);
  sum.rgb *= 1. + .2 * min(shaft, 0.) * (.5 + shallow);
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
  float cover = clamp(into / max(fwidth(into), PIXEL) + .5, 0., 1.);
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

vec4 airHere() { return SPRAY > 0. ? textureLod(field, toView(p), 0.) : vec4(0); }

// All that happens near the surface, over a dry and a wet picture of the same thing.
vec4 surface(vec4 dry, vec4 wet, vec4 air) {
  float depth = p.y - column.x;
  float distance = depth * inversesqrt(1. + more.x * more.x);
  vec2 world = vec2(p.x + LEFT, depth);

  vec3 backlight = mix(SHALLOW.rgb, LINE.rgb, .5 + .5 * GLOW) * CRESTS * wet.a;
  // px inside a fall. Like a crest, that is brightest where it is thin.
  float inside = air.a * 8. - 2.;
  // It needs more colour of its own than a lake, or it would be lost.
  vec4 falling = mix(wet, vec4(MIDDLE.rgb, 1), ${SCATTERED} * (1. - GLOW)) + vec4(backlight * ((.2 - mix(inside, outletInside, atOutlet) * .025) * (1. - .65 * dry.g) + .1 * GLOW), 0);
  wet = mix(wet, falling, atOutlet);
  if (HAS_BEHIND && MIRRORS && depth > -2.) wet = reflected(wet);
  if (depth > -2. && depth < 44.) {
    float fading = 1. - max(depth, 0.) / 44.;
    fading *= fading * openness;
    if (HAS_BEHIND && !MIRRORS) wet = reflected(wet);
    // Light comes through a crest from behind, the more so the higher it stands. Lakes have levels of their own.
    float thin = SHORES || vesselDepth >= 0. ? .22 : .2 + clamp(column.x * -.012, -.1, .22);
    wet.rgb += backlight * fading * fading * (thin + .5 * GLOW) * (1. - atOutlet);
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
  falling = mix(falling, vec4(white, 1), clamp(1. - abs(inside - 1.5), 0., 1.) * .4 * (1. - cover));
  falling = mix(falling, wet, clamp(depth * .3, 0., 1.));
  // The round back of a jet must not stand out of the hollow that it leaves.
  float inJet = edge(inside) * (1. - smoothstep(.8, .9, atOutlet) * edge(-distance));
  result = mix(result, falling, mix(inJet, clamp(inside * .4, 0., 1.), cover) * min(SPRAY, 1.) * sign(air.a));
  result = mix(result, vec4(white, 1), min(air.g * .7 + air.b * .4, .85) * strength);
  return result;
}

// Adds noise of one level, which hides the bands of a gradient.
vec4 dithered(vec4 shade) { return vec4(shade.rgb + (fract(dot(gl_FragCoord.xy, vec2(.7549, .5698))) - .5) / 255. * shade.a, shade.a); }
`;

/** Each program's fragment shader, which defines `paint`. */
export const FRAGMENTS = {
  sky: `${FRAGMENT}
void paint() { color = behindAt(p); }`,

  band: `${WATER}
void paint() {
  readWater();
  float depth = p.y - column.x;
  vec4 dry = HAS_BEHIND ? behindAt(p) : vec4(0), wet = dry, air = airHere();
  if (depth > -12. || air.a > 0.) {
    depth = max(depth, 0.);
    // A fall has no shafts, and they fade out where it leaves a lake.
    wet = dithered(soak(HAS_BEHIND ? behindAt(p + bent(depth, column.z)) : dry, depth, 1., clamp(1. - air.a * 1.6 + depth * .05, 0., 1.) * sign(depth)));
  }
  color = withGround(surface(dry, wet, air), dry);
}`,

  deep: `${WATER}
void paint() {
  readWater();
  float depth = p.y - column.x;
  bool wet = depth > 0. && p.y < column.y + PIXEL;
  vec4 seen = HAS_BEHIND ? behindAt(wet ? p + bent(depth, column.z) : p) : vec4(0);
  vec4 under = dithered(soak(seen, depth, 1., 1.));
  if (HAS_BEHIND && MIRRORS) under = reflected(under);
  color = withGround(wet ? under : seen, seen);
}`,

  /** `data` has its picture's corner and size in the atlas, with its opacity as that size's fraction. A mirror image has a negative width. */
  body: `${WATER}
vec4 pictureAt(vec2 at) {
  return max(abs(at.x), abs(at.y)) < 1. ? textureLod(atlas, (data.yz + (at * .5 + .5) * floor(data.w)) / vec2(textureSize(atlas, 0)), 0.) : vec4(0);
}
void paint() {
  readWater();
  float depth = max(p.y - column.x, 0.);
  // No farther than its quad has room for.
  float room = .12 * length(axis);
  bool image = MIRRORS && data.x < 0.;
  vec2 moved = clamp(image ? rippled(depth, column.z) : bent(depth, column.z) * .3, -room, room) / dot(axis, axis);
  vec4 dry = pictureAt(corner + vec2(dot(moved, axis), dot(moved, vec2(-axis.y, axis.x)) * data.x));
  vec4 solid = vec4(dry.rgb / max(dry.a, 1e-4), 1);
  // It is nearer than the background, so less water hides it.
  color = surface(solid, mix(soak(solid, depth, .55, 1.), solid, .22 * (1. - GLOW)), airHere());
  if (image) color = vec4(tinted(solid.rgb), 1) * shineAt(depth) * edge(depth - 1.5) * edge(column.y - p.y);
  color *= dry.a * fract(data.w) * 2.;
}`,

  /**
   * A beam of sunlight, whose sum across is the gap between beams, `PIXEL`. `GRID` has its least and greatest half
   * widths, how far above the surface it starts, and its reach. `data` has its growth, the y where a body shades it, and
   * its channel, with half its power as the fraction. Beams take turns at the four channels: one byte is too coarse.
   */
  beam: `${FRAGMENT}
void paint() {
  float across = corner.y * data.x * dot(axis, axis) / axis.y;
  float depth = (corner.x + 1.) * axis.y - GRID.z;
  float size = min(GRID.x + max(depth, 0.) * data.y, GRID.y);
  float bell = max(1. - across * across / (size * size), 0.);
  float power = fract(data.w) * 2. * (p.y > data.z ? .3 : 1.) * clamp(2. - 2. * depth / GRID.w, 0., 1.);
  color = vec4(equal(vec4(0, 1, 2, 3), floor(data.wwww))) * bell * bell * 15. / 16. * PIXEL / size * power;
}`,

  /**
   * The field of water in the air: half the sum of the drops, the streaks, the mist, and how far inside a jet.
   * `data.y` is the kind. Then a drop has its share of the quad and its halo's peak, a jet, streak or gleam its two radii,
   * and a puff its thickness.
   */
  drop: `${FRAGMENT}
void paint() {
  float far = dot(corner, corner), bell = max(1. - far, 0.);
  bell *= bell;
  vec2 size = length(axis) * vec2(1, data.x), at = corner * size;
  float reach = size.x - size.y, along = clamp(at.x, -reach, reach);
  float inside = mix(data.z, data.w, .5 + .5 * along / (reach + .001)) - length(at - vec2(along, 0));
  // It is a half at the drop's own radius.
  float core = max(1. - far / (data.z * data.z + 1e-9) * .293, 0.) * sign(data.z);
  color = data.y < .5 ? vec4(.5 * max(core * core, bell * data.w), 0, 0, 0)
    : data.y < 1.5 ? vec4(0, clamp(inside * .6 + .4, 0., 1.), 0, 0)
    : data.y < 2.5 ? vec4(0, 0, bell * data.z, 0)
    : data.y < 3.5 ? vec4(0, 0, 0, .25 + inside / 8.)
    : vec4(0, .5 * clamp(inside * .6 + .4, 0., 1.) * clamp(reach + .5 - abs(at.x), 0., 1.) * min(data.z + data.w, 1.), 0, 0);
}`,

  bubble: `${FRAGMENT}
void paint() {
  readWater();
  float r = length(corner), size = length(axis);
  float inside = edge((1. - r) * size - .5);
  float shine = clamp(1. - length(corner - vec2(-.3, -.35)) * 3., 0., 1.);
  color = vec4(mix(LINE.rgb, vec3(1), .6 - .5 * GLOW), 1) * inside * min((.22 + .5 * r * r * r + shine) * BUBBLES, 1.) * edge(p.y - column.x);
  if (CAVES) color *= edge(column.y - p.y);
}`,
};
