// The core's outlines of joined water, as painters and users take them.
import { ANSWER, PIECE, STATION } from '../generated/rules.js';

/** A piece of water with no hole in it, which has one top and one floor at each x. Pieces meet, but do not overlap. */
export interface Outline {
  /** x, y pairs, px: its top from left to right, and then its floor from right to left. */
  points: Float32Array;
  /** The parts of `points` that are free surfaces, each from left to right. The rest meets ground or other water. */
  surfaces: Float32Array[];
  /** The name of its liquid. */
  liquid: string;
}

export interface Strip extends Omit<Outline, 'liquid'> {
  /** `STATION` records, from left to right. */
  stations: Float32Array;
}

/** Water that is joined, and all of one liquid. */
export interface Lake {
  /** The liquid's index. */
  liquid: number;
  /** The y about which it stands, px. */
  level: number;
  outlines: Strip[];
}

/** Adds a point to a line. Within a level stretch, it moves that stretch's end instead, if `merge` allows. */
function extend(line: number[], x: number, y: number, merge: boolean): void {
  const end = line.length;
  if (line[end - 2] === x && line[end - 1] === y) return;
  if (merge && line[end - 1] === y && line[end - 3] === y) line[end - 2] = x;
  else line.push(x, y);
}

export function stripOf(stations: Float32Array): Strip {
  const line: number[] = [];
  const surfaces: [start: number, end: number][] = [];
  for (let at = 0, wasFree = false, merge = false; at < stations.length; at += STATION.stride) {
    const free = stations[at + STATION.free] > 0;
    const before = line.length;
    extend(line, stations[at + STATION.x], stations[at + STATION.top], merge);
    if (wasFree) surfaces[surfaces.length - 1][1] = line.length;
    else if (free) surfaces.push([line.length - 2, line.length]);
    // The ends of a free surface must stay where they are.
    merge = free === wasFree && (merge || line.length > before);
    wasFree = free;
  }
  const floor: number[] = [];
  for (let at = stations.length - STATION.stride; at >= 0; at -= STATION.stride)
    extend(floor, stations[at + STATION.x], stations[at + STATION.floor], true);
  const points = new Float32Array(line.concat(floor));
  return { points, surfaces: surfaces.map(([start, end]) => points.subarray(start, end)), stations };
}

/** A lake under the sky, from a surface of x, y pairs down to a flat floor. `foam` has a value for each pair. */
export function lakeUnder(surface: number[], level: number, floor: number, foam: number[] = []): Lake {
  const stations = new Float32Array((surface.length / 2) * STATION.stride);
  for (let i = 0, at = 0; i < surface.length; i += 2, at += STATION.stride) {
    stations[at + STATION.x] = surface[i];
    stations[at + STATION.top] = stations[at + STATION.head] = surface[i + 1];
    stations[at + STATION.floor] = Math.max(floor, surface[i + 1]);
    stations[at + STATION.roof] = -Infinity;
    stations[at + STATION.foam] = foam[i / 2] ?? 0;
    stations[at + STATION.free] = 1;
  }
  return { liquid: 0, level, outlines: [stripOf(stations)] };
}

/** Copies the outlines that `answer` points at out of the module's memory. */
export function readLakes(answer: Float64Array): Lake[] {
  const { buffer } = answer;
  const pieces = new Uint32Array(buffer, answer[ANSWER.piecesAt], answer[ANSWER.pieces] * PIECE.stride);
  const stations = new Float32Array(buffer, answer[ANSWER.stationsAt], answer[ANSWER.stations] * STATION.stride);
  const levels = new Float32Array(buffer, answer[ANSWER.levelsAt], answer[ANSWER.levels]);
  const lakes = Array.from(levels, (level): Lake => ({ liquid: 0, level, outlines: [] }));
  for (let at = 0; at < pieces.length; at += PIECE.stride) {
    const start = pieces[at + PIECE.first] * STATION.stride;
    const own = stations.slice(start, start + pieces[at + PIECE.count] * STATION.stride);
    const lake = lakes[pieces[at + PIECE.lake]];
    lake.liquid = pieces[at + PIECE.liquid];
    lake.outlines.push(stripOf(own));
  }
  return lakes;
}
