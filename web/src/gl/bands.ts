// Cuts the view into tiles, and each tile into rows by what they hold, so that a pixel runs no more shader than it needs.

const TILE = 32; // columns
/** px above and below the surface that foam, reflection and the crests' glow reach. */
export const [ABOVE, BELOW] = [7, 46];

export type Bands = Record<'sky' | 'band' | 'deep', number[]>;

/** Gives quads. All is in px from the view's left and the rest level; `pixel` is the size of a device px across and down. */
export function bandsOf(
  { texels, count }: { texels: Float32Array; count: number },
  drops: number[],
  width: number,
  top: number,
  bottom: number,
  pixel: number[],
): Bands {
  const tiles = Math.ceil(count / TILE);
  const [firsts, lasts, summits] = [Infinity, -Infinity, Infinity].map((start) => new Float64Array(tiles).fill(start));
  const cover = (tile: number, from: number, to: number): void => {
    firsts[tile] = Math.min(firsts[tile], from);
    lasts[tile] = Math.max(lasts[tile], to);
  };
  for (let i = 0; i < count; i++) {
    const [tile, surface, floor] = [(i / TILE) | 0, texels[4 * i], texels[4 * i + 1]];
    const steepness = 1 + Math.abs(texels[4 * (count + i)]);
    if (surface < floor) cover(tile, surface - ABOVE * steepness, surface + BELOW);
    const [roof, keel] = [texels[4 * (2 * count + i)], texels[4 * (2 * count + i) + 1]];
    if (roof < keel) cover(tile, roof - 1, keel + 1);
    summits[tile] = Math.min(summits[tile], floor - 1);
  }
  const tileWidth = (TILE * width) / count;
  for (let i = 0; i < drops.length; i += 8) {
    const reach = Math.hypot(drops[i + 2], drops[i + 3]);
    const last = Math.min((drops[i] + reach) / tileWidth, tiles - 1);
    for (let tile = Math.max(Math.floor((drops[i] - reach) / tileWidth), 0); tile <= last; tile++)
      cover(tile, drops[i + 1] - reach, drops[i + 1] + reach);
  }

  // On whole device px, so that neighbours neither overlap nor part.
  const row = (y: number): number => top + pixel[1] * Math.round((Math.max(top, Math.min(y, bottom)) - top) / pixel[1]);
  const column = (tile: number): number => pixel[0] * Math.round(Math.min(tile * tileWidth, width) / pixel[0]);
  const bands: Bands = { sky: [], band: [], deep: [] };
  for (let tile = 0; tile < tiles; tile++) {
    const half = (column(tile + 1) - column(tile)) / 2;
    const first = row(firsts[tile]);
    const edges = [top, Math.min(row(summits[tile]), first), first, Math.max(row(lasts[tile]), first), bottom];
    for (const [i, name] of (['sky', 'deep', 'band', 'deep'] as const).entries()) {
      const height = edges[i + 1] - edges[i];
      if (height > pixel[1] / 2)
        bands[name].push(column(tile) + half, edges[i] + height / 2, half, 0, height / 2 / half, 0, 0, 0);
    }
  }
  return bands;
}
