// The start of every fragment shader: it reads which water a pixel has, and fits the colour to the target.
import { HEAD, LIQUID_UNIFORMS, MOST_LIQUIDS, NOWHERE, SAMPLERS, uniformOf } from './shader-head.js';

/** GLSL that gives each of a liquid's uniforms its mean over the liquids, by the weights `shares`. */
const BLEND = LIQUID_UNIFORMS.map((_, i) => {
  const terms = Array.from({ length: MOST_LIQUIDS }, (_, liquid) => `shares[${liquid}] * ${uniformOf(liquid, i)}`);
  return `  blended[${i}] = ${terms.join(' + ')};`;
}).join('\n');

export const FRAGMENT = `${HEAD}
uniform sampler2D ${SAMPLERS.join(', ')};
in vec2 p, corner;
flat in vec4 data;
flat in vec2 axis;
out vec4 color;
// The water of this pixel, as columns.ts lays it out. readWater() sets them.
// column: the surface, the floor, and the slope that bends the view. more: the true slope, the foam and the wetness.
vec4 column, more;
// How far this is from where its surface ends under a roof, 0 to 1.
float openness;
// How near this is to where a fall leaves a lake, and to where one does so over a brink, 0 to 1.
float atIntake, atBrink;
// In a hollow, the depth of open water that would be as dark, and else -1. And the share of the pixel within its walls.
float vesselDepth, inWalls;
// 1 in a vessel that stands in the air, which is lit from all sides.
float inAir;
// 1 where a jet leaves a hollow, and 0 far from it. And the px to that jet's middle, as far as the field counts them.
float atOutlet, outletInside;
// With several liquids: the share of this pixel that each has, and the uniforms that follow from those.
vec4 shares, blended[${LIQUID_UNIFORMS.length}];
const int STOREY_ROWS = MIXED ? 4 : 2;
vec4 only(float liquid) { return vec4(equal(vec4(0, 1, 2, 3), vec4(liquid))); }
void blendLiquids() {
${BLEND}
}
float edge(float distance) { return clamp(distance / PIXEL + .5, 0., 1.); }
vec4 texelAt(float x, int row) { return texelFetch(columns, ivec2(clamp(x * PER_COLUMN, 0., COLUMNS - 1.), row), 0); }
// The first storey that ends below this pixel, or else the last, which is empty.
int storeyHere() {
  int low = 0, high = CAVES ? int(STOREYS) - 1 : 0;
  while (low < high) {
    int middle = (low + high) / 2;
    if (texelAt(p.x, 1 + STOREY_ROWS * middle).w > p.y) high = middle;
    else low = middle + 1;
  }
  return low;
}
// The water in a hollow has a surface of its own. The last one that holds the pixel is the innermost.
void readHollows(int count) {
  bool wetOutside = p.y > column.x;
  for (int row = 1 + STOREY_ROWS * int(STOREYS), last = row + 4 * count; row < last; row += 4) {
    vec4 walls = texelAt(p.x, row);
    float within = edge(min((p.y - walls.x) * walls.z, (walls.y - p.y) * walls.w));
    if (within <= (wetOutside ? .5 : 0.) || p.y < walls.x - PIXEL || p.y > walls.y + PIXEL) continue;
    vec4 water = texelAt(p.x, row + 1), outlet = texelAt(p.x, row + 2), shading = texelAt(p.x, row + 3);
    inAir = shading.y * step(water.x - 2., p.y);
    column.xz = vec2(water.x, 0);
    more.xy = water.yz;
    openness = 1.;
    if (MIXED) shares = only(shading.z);
    inWalls = wetOutside ? 1. : within;
    // It pales toward a jet, which is thin.
    atOutlet = (1. - smoothstep(.4 * outlet.z, 3. * outlet.z + .01, distance(p, outlet.xy))) * sign(outlet.z);
    outletInside = min(.3 * outlet.z, 6.);
    vesselDepth = max(p.y - water.w, 0.) * shading.x * (1. - atOutlet);
    wetOutside = p.y > column.x;
  }
}
// A pixel on a boundary has some of the layer above and some of the one below.
void readLayers(int row) {
  vec4 tops = texelAt(p.x, row), liquids = texelAt(p.x, row + 1);
  shares = only(liquids.w);
  for (int i = 0; i < 3; i++) shares = mix(shares, only(floor(liquids[i])), edge((p.y - tops[i]) * 2. * fract(liquids[i])));
}
void readWater() {
  int row = 1 + STOREY_ROWS * storeyHere();
  vec4 hollows = texelAt(p.x, 0), details = texelAt(p.x, row + 1);
  column = texelAt(p.x, row);
  more = vec4(details.xy, hollows.w, 0);
  openness = CAVES ? max(details.w, 0.) : 1.;
  // A roof has no glint or glow, so its surface is put far above it.
  if (CAVES && details.w < 0.) column.x = p.y < column.x ? ${NOWHERE}. : column.x - 100.;
  // In caves a slope bends only what is near it, or the ground would be seen beside itself.
  if (CAVES) column.z *= exp2(max(p.y - column.x, 0.) * -.07);
  if (MIXED) readLayers(row + 2);
  vesselDepth = -1.;
  inWalls = 1.;
  inAir = atIntake = atBrink = atOutlet = outletInside = 0.;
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
