// Sunlight in a tile map: it enters the water that is open to the sky, and goes on until it meets rock.
import type { AnyWater } from '../../sim/internals.js';
import type { Area, Daylight } from '../light.js';
import { type Slab, Slabs, topAt } from './slabs.js';

/** px under the surface at which a beam is gone. So only water this near the view can light it. */
const REACH = 640;
/** Of a tile, so that no blur gets through a wall. */
const SPREAD = 0.4;

/** The y at which a beam that enters a slab at `x`, `y` leaves the water. */
function endOf(slabs: Slabs, entered: Slab, x: number, y: number, slant: number): number {
  const side = +(slant > 0);
  for (let slab = entered; ; ) {
    const crossing = y + Math.abs((slabs.left + (slab.column + side) * slabs.size - x) / slant);
    if (!(crossing < Math.min(slab.floor, y + REACH))) return slab.floor;
    const next = slab.beside[side].find(({ roof, floor }) => roof <= crossing && crossing < floor);
    if (!next) return crossing;
    slab = next;
  }
}

export function daylightIn(water: AnyWater, { left, right, top, bottom }: Area): Daylight {
  const slabs = new Slabs(water, { left: left - REACH, right: right + REACH, top: top - REACH, bottom });
  const isOpen = (slab: Slab | undefined): slab is Slab => slab?.roof === -Infinity;
  const openAt = (x: number): Slab | undefined => {
    const highest = slabs.inColumn(Math.floor(slabs.placeOf(x))).at(-1);
    return isOpen(highest) ? highest : undefined;
  };
  const crest = slabs.all.filter(isOpen).reduce((least, { surface }) => Math.min(least, surface[0]), bottom);
  return {
    level: Math.max(crest, top - REACH),
    spread: SPREAD * slabs.size,
    reach: REACH,
    enter(first, gap, entries, depths) {
      for (let i = 0; i < entries.length; i++) {
        const slab = openAt(first + i * gap);
        entries[i] = slab ? topAt(slab, slabs.placeOf(first + i * gap) - slab.column) : bottom;
        depths[i] = slab ? slab.floor - entries[i] : 0;
      }
    },
    endOf(x, y, slant) {
      const slab = openAt(x);
      return slab ? Math.min(endOf(slabs, slab, x, y, slant), y + REACH) : y;
    },
  };
}
