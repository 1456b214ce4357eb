import { FRAGMENT } from './shader-columns.js';
import { WATER } from './shader-water.js';

/** Each program's fragment shader, which defines `paint`. */
export const FRAGMENTS = {
  sky: `${FRAGMENT}
void paint() { color = behindAt(p); }`,

  band: `${WATER}
void paint() {
  readWater();
  float depth = p.y - column.x;
  vec4 dry = HAS_BEHIND ? behindAt(p) : vec4(0), wet = dry, air = airHere();
  chooseLiquid(air);
  if (depth > -12. || air.a > 0.) {
    depth = max(depth, 0.);
    // A fall has no shafts, and they fade out where it leaves a lake.
    wet = dithered(soak(HAS_BEHIND ? behindAt(p + bent(depth, column.z)) : dry, depth, 1., clamp(1. - air.a * 1.6 + depth * .05, 0., 1.) * sign(depth) * (1. - atBrink)));
  }
  color = withGround(surface(dry, wet, air), dry);
}`,

  deep: `${WATER}
void paint() {
  readWater();
  if (MIXED) blendLiquids();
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
  vec4 air = airHere();
  chooseLiquid(air);
  float depth = max(p.y - column.x, 0.);
  // No farther than its quad has room for.
  float room = .12 * length(axis);
  bool image = MIRRORS && data.x < 0.;
  vec2 moved = clamp(image ? rippled(depth, column.z) : bent(depth, column.z) * .3, -room, room) / dot(axis, axis);
  vec4 dry = pictureAt(corner + vec2(dot(moved, axis), dot(moved, vec2(-axis.y, axis.x)) * data.x));
  vec4 solid = vec4(dry.rgb / max(dry.a, 1e-4), 1);
  // It is nearer than the background, so less water hides it.
  color = surface(solid, mix(soak(solid, depth, .55, 1.), solid, .22 * (1. - GLOW)), air);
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
   * and a puff its thickness. With `MIXED` it gives instead how strong a claim the liquid `LAYOUT.w` has on the pixel.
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
  if (MIXED) color = only(LAYOUT.w) * (data.y > 2.5 && data.y < 3.5 ? clamp(color.a * 2.5, 0., 1.) : .5 * sqrt(max(color.r, max(color.g, .3 * color.b))));
}`,

  /** The light around a glowing liquid, from an image that fills the quad. */
  glow: `${FRAGMENT}
void paint() {
  vec4 shade = textureLod(field, corner * .5 + .5, 0.);
  color = vec4(shade.rgb, 1) * shade.a;
}`,

  /** `data.y` is its liquid. */
  bubble: `${FRAGMENT}
void paint() {
  readWater();
  shares = only(data.y);
  if (MIXED) blendLiquids();
  float r = length(corner), size = length(axis);
  float inside = edge((1. - r) * size - .5);
  float shine = clamp(1. - length(corner - vec2(-.3, -.35)) * 3., 0., 1.);
  color = vec4(mix(LINE.rgb, vec3(1), .6 - .5 * GLOW), 1) * inside * min((.22 + .5 * r * r * r + shine) * BUBBLES, 1.) * edge(p.y - column.x);
  if (CAVES) color *= edge(column.y - p.y);
}`,
};
