// In the pixel look, water that is thinner than a square would vanish. A sheet that runs down a slope must stay whole.
import { STATION } from '../generated/rules.js';
import { type Lake, type Strip, stripOf } from '../sim/lakes.js';

/** px; a sheet that is any thinner is only a damp patch. */
const DAMP = 0.25;
/** dy/dx of a surface, above which it is running. A calm shore keeps its true edge. */
const RUNNING = 0.2;
/** Squares from a sheet's top to its floor. At 1, it could cover under half of each square that it crosses. */
const LEAST_DEPTH = 1.3;

function thickened({ stations }: Strip, side: number): Strip {
  const { stride, x, top, floor, roof, free } = STATION;
  const copy = stations.slice();
  for (let at = 0; at < copy.length; at += stride) {
    const [before, after] = [Math.max(at - stride, 0), Math.min(at + stride, copy.length - stride)];
    const drop = Math.abs(stations[after + top] - stations[before + top]);
    const isRunning = drop > RUNNING * (stations[after + x] - stations[before + x]);
    // A layer must not grow into the one that lies on it.
    const isFree = stations[at + free] > 0 || stations[before + free] > 0;
    if (isRunning && isFree && stations[at + floor] - stations[at + top] > DAMP)
      copy[at + top] = Math.min(copy[at + top], Math.max(copy[at + floor] - LEAST_DEPTH * side, copy[at + roof]));
  }
  return stripOf(copy);
}

/** The lakes, with each running sheet at least one square of `side` px thick. */
export const withWholeFilms = (lakes: Lake[], side: number): Lake[] =>
  lakes.map((lake) => ({ ...lake, outlines: lake.outlines.map((outline) => thickened(outline, side)) }));
