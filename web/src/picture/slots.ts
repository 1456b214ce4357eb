// While a hole in a lake's bed fills from below, the core may have a slot of air between the two waters.
import { STATION } from '../generated/rules.js';
import { type Lake, type Strip, stripOf } from '../sim/lakes.js';

const { stride, x: X, top: TOP, floor: FLOOR, roof: ROOF, free: FREE } = STATION;

/** The level stretches of the lakes' floors, by the column of tiles that each is in. */
type Floors = Map<number, { left: number; right: number; y: number; liquid: number }[]>;

function floorsOf(lakes: Lake[], columnOf: (x: number) => number): Floors {
  const floors: Floors = new Map();
  for (const { outlines, liquid } of lakes)
    for (const { stations } of outlines)
      for (let at = 0; at + stride < stations.length; at += stride) {
        const [left, right, y] = [stations[at + X], stations[at + stride + X], stations[at + FLOOR]];
        if (right <= left || y !== stations[at + stride + FLOOR] || y <= stations[at + TOP]) continue;
        const column = columnOf((left + right) / 2);
        const known = floors.get(column);
        const last = known?.at(-1);
        if (last?.y === y && last.right === left && last.liquid === liquid) last.right = right;
        else if (!known?.push({ left, right, y, liquid })) floors.set(column, [{ left, right, y, liquid }]);
      }
  return floors;
}

/** The lakes, with each surface raised to any water that hangs within a `tile` above it. `origin` is the map's left. */
export function withoutSlots(lakes: Lake[], tile: number, origin: number): Lake[] {
  const columnOf = (x: number): number => Math.floor((x - origin) / tile);
  const floors = floorsOf(lakes, columnOf);
  const closed = (outline: Strip, liquid: number): Strip => {
    const { stations } = outline;
    let raised: Float32Array | undefined;
    for (let at = 0; at + stride < stations.length; at += stride) {
      if (!stations[at + FREE] || stations[at + stride + X] <= stations[at + X]) continue;
      const middle = (stations[at + X] + stations[at + stride + X]) / 2;
      const top = Math.min(stations[at + TOP], stations[at + stride + TOP]);
      const roof = Math.max(stations[at + ROOF], stations[at + stride + ROOF]);
      for (const { left, right, y, liquid: own } of floors.get(columnOf(middle)) ?? []) {
        if (own !== liquid || middle < left || middle > right || !(y > roof && y < top && top - y <= tile)) continue;
        raised ??= stations.slice();
        raised[at + TOP] = raised[at + stride + TOP] = y;
        raised[at + FREE] = 0;
      }
    }
    return raised ? stripOf(raised) : outline;
  };
  return lakes.map((lake) => ({ ...lake, outlines: lake.outlines.map((outline) => closed(outline, lake.liquid)) }));
}
