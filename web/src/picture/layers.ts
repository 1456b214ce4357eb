// The `layers` style: faint waves behind the surface, each of which is a farther stretch of the same swell.
import { type AnyWater, internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';
import type { Picture } from './picture.js';
import type { Points } from './shapes.js';

const RISE = 9; // px from one layer to the next
const SPACING = 10; // px between a layer's points
const MOST_POINTS = 4000;

/** Polygons, from the farthest. Only open water has any. */
export function layersOf(water: AnyWater, picture: Picture, layers: number): Points[] {
  if (!layers || !picture.lakes.length || picture.paintsGround || picture.hasCaves) return [];
  // A tile map has caves, so this is a pool.
  const core = internalsOf(water as Water);
  const { x, y, width, depth } = core.basin;
  const { swell, gravity, gravityX } = core.settings;
  const [left, right] = [Math.max(picture.view.left, x), Math.min(picture.view.right, x + width)];
  const gaps = Math.min(Math.max(Math.ceil((right - left) / SPACING), 12), MOST_POINTS);
  const spacing = (right - left) / gaps;
  const heights = new Float32Array(gaps + 1);
  // In a small or nearly empty vessel they must not stand for more water than there is.
  const rise = Math.min(RISE, depth / 8, width / 40);
  return Array.from({ length: layers }, (_, i) => {
    const layer = layers - i;
    core.read('swell', left + 2.37 * layer * swell.wavelength, spacing, heights);
    const polygon = [right, y + depth, left, y + depth];
    for (let point = 0; point <= gaps; point++) {
      const at = left + point * spacing;
      const tilt = ((at - x - width / 2) * gravityX) / gravity;
      polygon.push(at, Math.min(y - layer * rise + heights[point] - tilt, y + depth));
    }
    return polygon;
  });
}
