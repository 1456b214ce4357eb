// How a pixel finds its water in a tile map. Heights are px from the map's top.
import { NOWHERE } from '../columns.js';

/** Texels in a row of the texture, which is read as one long list. */
export const ROW = 1024;
/** Texels of a slab's record. */
export const RECORD = 4;
/** Texels before the columns' own. */
export const HEADER = 3;

/**
 * The list starts with: the x of the first column, a tile's side, the count of columns and where the holds are; the
 * corner of the rock's grid and the side of its squares; that grid's width and height and where it is. Then each
 * column has where its slabs are and their count. A slab has: its floor, its roof, its last point and whether it is
 * roofed; its other points; and for its two sides the head and the foam, and then the slope and the openness.
 */
export const MAP_LOOKUP = `
vec4 rows[3];
vec4 texelAt(int row) { return rows[row]; }
vec4 listed(int at) { return texelFetch(columns, ivec2(at % ${ROW}, at / ${ROW}), 0); }

bool inRock() {
  vec4 grid = listed(1), extent = listed(2);
  vec2 square = floor((p - grid.xy) / grid.z);
  if (any(lessThan(square, vec2(0))) || any(greaterThanEqual(square, extent.xy))) return false;
  int at = int(square.y * extent.x + square.x);
  return listed(int(extent.z) + at / 4)[at % 4] > 0.;
}

// The record of the first slab whose floor is below this pixel, or 0.
int slabBelow(vec4 column) {
  int low = 0, high = int(column.y);
  while (low < high) {
    int middle = (low + high) / 2;
    if (listed(int(column.x) + middle * ${RECORD}).x > p.y) low = middle + 1;
    else high = middle;
  }
  return low > 0 ? int(column.x) + (low - 1) * ${RECORD} : 0;
}

void readSlab(int at, float share, float size) {
  vec4 slab = listed(at), points = listed(at + 1), shading = listed(at + 2), sides = listed(at + 3);
  if (p.y < slab.y) return;
  int point = min(int(share * 4.), 3);
  float from = points[point], to = vec4(points.yzw, slab.z)[point];
  // A roof has no glint or glow.
  float top = slab.w > 0. ? slab.y - 100. : mix(from, to, share * 4. - float(point));
  head = mix(shading.x, shading.y, share);
  openness = mix(sides.z, 1., smoothstep(0., .5, share)) * mix(1., sides.w, smoothstep(.5, 1., share)) * (1. - slab.w);
  // A slope bends only what is near it, or the rock would be seen beside itself.
  rows[0] = vec4(top, slab.x, mix(sides.x, sides.y, share) * exp2(max(p.y - top, 0.) * -.07), 0);
  rows[1] = vec4((to - from) * 4. / size, mix(shading.z, shading.w, share), 0, 0);
}

void main() {
  vec4 map = listed(0);
  head = ${NOWHERE}.;
  openness = 1.;
  rows[0] = vec4(head, head, 0, 0);
  rows[1] = vec4(0);
  rows[2] = listed(int(map.w) + int(clamp(p.x * PER_COLUMN, 0., COLUMNS - 1.)));
  float place = (p.x - map.x) / map.y;
  int at = place >= 0. && place < map.z ? slabBelow(listed(${HEADER} + int(place))) : 0;
  if (at > 0) readSlab(at, fract(place), map.y);
  // As under the ground of a pool, where nothing is painted.
  if (SPRAY > 0. && inRock()) rows[0].y = -${NOWHERE}.;
  paint();
  finish();
}`;
