import { DROPLET } from '../../generated/rules.js';
import type { Field, View } from '../../sim/internals.js';
import type { TileWater } from '../../sim/tiles/water.js';
import { drawSheets } from '../full/sheets.js';
import type { Context } from '../style.js';

/** A sheet has its foot on one surface, so the spray is taken storey by storey. */
export function drawMapSheets(context: Context, water: TileWater, drops: number[], view: View, color: string): void {
  const { size } = water.options;
  const spray: { level: number; drop: number[] }[] = [];
  for (let i = 0; i < drops.length; i += DROPLET.stride) {
    const level = water.surfaceAt(drops[i + DROPLET.x], drops[i + DROPLET.y]);
    if (Number.isFinite(level)) spray.push({ level, drop: drops.slice(i, i + DROPLET.stride) });
  }
  spray.sort((a, b) => a.level - b.level);
  for (let start = 0, end = 1; start < spray.length; start = end++) {
    while (end < spray.length && spray[end].level - spray[end - 1].level < size) end++;
    const probe = spray[start].level - 1;
    const read = (_: Field, from: number, spacing: number, values: Float32Array): void => {
      for (let i = 0; i < values.length; i++) {
        const surface = water.surfaceAt(from + i * spacing, probe);
        values[i] = Number.isNaN(surface) ? Infinity : surface;
      }
    };
    const storey = Float32Array.from(spray.slice(start, end).flatMap(({ drop }) => drop));
    drawSheets(context, { read }, storey, view.left, view.right, color);
  }
}
