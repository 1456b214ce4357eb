// Where sunbeams enter the water, and where the ground stops them. There is one beam on each line of a comb.
import type { Picture } from './picture.js';
import type { Comb } from './shapes.js';
import { eachWholeSection } from './stacks.js';

/** px; farther than any view. */
export const ENDLESS = 1e9;
/** px under the surface at which a beam in caves is gone. So only water this near the view can light it. */
const CAVE_REACH = 640;

/** px over which sunlight fades toward the shadow of a roof. */
const PENUMBRA = 40;
/** dy/dx; a steeper step between two beams' entries is from one lake to another. */
const LEDGE = 4;

export interface Sunbeams {
  /** The y at which each beam meets the water, or `ENDLESS` if it meets dry ground. */
  entries: Float32Array;
  /** The surface's dy/dx there, from -1 to 1. */
  slopes: Float32Array;
  /** The water's depth there, px. */
  depths: Float32Array;
  /** The share of each beam's light that is not lost to the soft edge of a shadow. */
  strengths: Float32Array;
  /** The y at which a beam ends. `slant` is its dx/dy in the water. */
  endOf(beam: number, slant: number): number;
}

/** px of depth at which a beam is gone. It fades over the second half. */
export const reachOf = ({ hasCaves }: Picture): number => (hasCaves ? CAVE_REACH : ENDLESS);

/** Follows a beam from line to line until it leaves the water. `spans` has the top and floor of each span on each line. */
function followBeam(
  spans: number[][],
  spacing: number,
  beam: number,
  entry: number,
  floor: number,
  slant: number,
): number {
  const [way, drop] = [Math.sign(slant), Math.abs(spacing / slant)];
  for (let line = beam + way, y = entry + drop / 2; y < floor; line += way, y += drop) {
    const onLine = spans[line];
    if (!onLine || y > entry + CAVE_REACH) return Math.min(y, entry + CAVE_REACH);
    let at = 0;
    while (at < onLine.length && !(onLine[at] <= y && y < onLine[at + 1])) at += 2;
    if (at === onLine.length) return y;
    floor = onLine[at + 1];
  }
  return Math.min(floor, entry + CAVE_REACH);
}

function penumbraOf(entries: Float32Array, spacing: number): Float32Array {
  const shares = new Float32Array(entries.length).fill(1);
  for (const way of [1, -1])
    for (let i = way > 0 ? 0 : shares.length - 1, share = 1; i >= 0 && i < shares.length; i += way) {
      // A ledge shades what is under it, though it may hold a lake of its own.
      const isShaded = entries[i] === ENDLESS || entries[i] - entries[i - way] > LEDGE * spacing;
      share = isShaded ? 0 : share + spacing / PENUMBRA;
      shares[i] = Math.min(shares[i], share);
    }
  return shares;
}

export function sunbeamsOf(picture: Picture, comb: Comb): Sunbeams {
  const { view, bounds, hasCaves } = picture;
  const { first, spacing, count } = comb;
  const [entries, exact, depths] = [ENDLESS, 0, 0].map((value) => new Float32Array(count).fill(value));
  const spans = Array.from({ length: hasCaves ? count : 0 }, (): number[] => []);
  const area = { left: first, right: first + count * spacing, top: view.top - reachOf(picture), bottom: view.bottom };
  eachWholeSection(picture.lakesIn(area), comb, (line, { top, floor, slope, roof }) => {
    const underSky = roof === -Infinity;
    spans[line]?.push(underSky ? -ENDLESS : top, floor);
    if (!underSky || floor <= top || top > entries[line]) return;
    entries[line] = top;
    depths[line] = floor - top;
    exact[line] = Math.max(-1, Math.min(slope, 1));
  });
  // A beam stands for the stretch of surface between its neighbours.
  const slopes = exact.map((slope, i) =>
    depths[i - 1] && depths[i + 1] ? (exact[i - 1] + 2 * slope + exact[i + 1]) / 4 : 0,
  );
  if (hasCaves) {
    const endOf = (beam: number, slant: number): number =>
      followBeam(spans, spacing, beam, entries[beam], entries[beam] + depths[beam], slant);
    return { entries, slopes, depths, strengths: penumbraOf(entries, spacing), endOf };
  }
  // Light comes through the sides of open water too, as if it went on.
  const [start, end] = [bounds.left, bounds.right].map((x) => Math.ceil((x - first) / spacing));
  if (start > 0 && start < count) entries.fill(entries[start], 0, start);
  if (end > 0 && end < count) entries.fill(entries[end - 1], end);
  return { entries, slopes, depths, strengths: new Float32Array(count).fill(1), endOf: () => ENDLESS };
}
