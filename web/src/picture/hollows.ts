// The hollows of bodies, where the water has a level of its own.
import { SAMPLE, SURFACE_SAMPLES } from '../generated/rules.js';
import type { Body } from '../sim/body.js';
import type { Jet } from '../sim/full/hollows.js';
import type { View, WaterInternals } from '../sim/internals.js';
import { type Lake, lakeUnder } from '../sim/lakes.js';
import type { Point } from '../sim/points.js';
import { boxOf, contains, eachStretch } from './shapes.js';

/** px between the levels inside and out, under which they are one water. */
const AWASH = 1.5;
/** Water that leaves a weir at the critical speed drops by x² / (4/3 head). Its top is faster, and drops by x² / (2 head). */
const NAPPE = 2;
/** px over the surface at its lips, up to which a flooding hollow is open to the air. */
const HEADROOM = 4;
/** The share of a hollow that may be air while it counts as full. */
const LEAST_AIR = 0.005;
/** Segments of the water that stands over a mouth. */
const HEAP_STEPS = 24;
/** px of air that is counted in over that water, so that its edge is the surface's and not the outline's. */
const HEAP_MARGIN = 1;
/** The share of a body that is under water, from which it counts as afloat. */
const AFLOAT = 0.1;
/** The share of its thickness with which a jet passes a rim, at least. It spreads round the rim of a real glass. */
const LEAST_BRIM = 0.45;
/** Thicknesses of a jet, over which the surface rises to meet it. */
const BRIM_REACH = 12;
/** How far a mouth faces up, as the cosine of its tilt, from which water goes over its rim and not through it. */
const UPRIGHT = 0.5;
/** Water in a hollow darkens over this many times the hollow's size. */
const SHADING = 1.3;

/** A jet, as it is painted at its lip. */
export interface Outlet extends Jet {
  /** px between the lips. */
  mouth: number;
  /** The unit vector on which it leaves. */
  way: Point;
}

export interface Hollow {
  /** Its corners in the world, as x, y pairs. No other water is painted within them. */
  outline: number[];
  /** The least box around the outline. */
  box: View;
  /** 1 for a vessel that stands in the air, down to 0 for a boat, whose water must match that around it. */
  inAir: number;
  /** px over which its water darkens. */
  shading: number;
  /** The y of the surface of its water. */
  surfaceAt(x: number): number;
  /** Its water, if it has any. This fills the box, so cut it to the outline. */
  lake: Lake | undefined;
  outlets: Outlet[];
}

/** Takes x, y pairs from a body's frame to the world. */
export function inWorld({ x, y, angle }: Body, points: readonly number[]): number[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map((value, i) =>
    i % 2 ? y + value * cos + points[i - 1] * sin : x + value * cos - points[i + 1] * sin,
  );
}

/** Reads one field of `SAMPLE` records at any x. */
function profileOf(samples: Float32Array, field: number): (x: number) => number {
  const last = SURFACE_SAMPLES - 1;
  const [left, right] = [samples[SAMPLE.x], samples[last * SAMPLE.stride + SAMPLE.x]];
  return (x) => {
    const place = Math.max(0, Math.min(((x - left) / (right - left) || 0) * last, last));
    const index = Math.min(Math.floor(place), last - 1);
    const at = index * SAMPLE.stride + field;
    return samples[at] + (samples[at + SAMPLE.stride] - samples[at]) * (place - index);
  };
}

function lakeIn(
  { left, right, bottom }: View,
  surfaceAt: Hollow['surfaceAt'],
  level: number,
  foamAt?: Hollow['surfaceAt'],
): Lake {
  const places = Array.from({ length: SURFACE_SAMPLES }, (_, i) => left + ((right - left) * i) / (SURFACE_SAMPLES - 1));
  return lakeUnder(
    places.flatMap((x) => [x, surfaceAt(x)]),
    level,
    bottom,
    foamAt && places.map(foamAt),
  );
}

/** The points that lead an outline back across a mouth that faces up, over any water that stands above it. */
function heapOver([left, right]: Point[], surfaceAt: Hollow['surfaceAt']): number[] {
  const points: number[] = [];
  let isHeaped = false;
  for (let i = 0; i <= HEAP_STEPS; i++) {
    const [x, y] = [right.x + ((left.x - right.x) * i) / HEAP_STEPS, right.y + ((left.y - right.y) * i) / HEAP_STEPS];
    isHeaped ||= surfaceAt(x) < y;
    points.push(x, Math.min(y, surfaceAt(x) - HEAP_MARGIN));
  }
  return isHeaped ? points : [];
}

/** Fits a jet to the water that it leaves: it fills the wet part of a tipped mouth, and lies low on an upright rim. */
function outletOf(jet: Jet, lips: Point[], surfaceAt: Hollow['surfaceAt']): Outlet {
  const mouth = Math.hypot(lips[1].x - lips[0].x, lips[1].y - lips[0].y);
  const depthAt = ({ x, y }: Point): number => y - surfaceAt(x);
  if (lips[1].x - lips[0].x > UPRIGHT * mouth) {
    const isRight = jet.x > (lips[0].x + lips[1].x) / 2;
    const lip = lips[+isRight];
    const thickness = Math.min(Math.max(depthAt(lip), LEAST_BRIM * jet.thickness), jet.thickness);
    return { ...jet, y: jet.y + (jet.thickness - thickness) / 2, thickness, mouth, way: { x: isRight ? 1 : -1, y: 0 } };
  }
  const way = { x: (lips[1].y - lips[0].y) / mouth, y: (lips[0].x - lips[1].x) / mouth };
  const [low, high] = [...lips].sort((a, b) => b.y - a.y);
  const wet = depthAt(high) >= 0 ? 1 : depthAt(low) / (depthAt(low) - depthAt(high));
  if (!(wet * mouth > jet.thickness && depthAt(low) > 0)) return { ...jet, mouth, way };
  const [x, y] = [low.x + ((high.x - low.x) * wet) / 2, low.y + ((high.y - low.y) * wet) / 2];
  return { ...jet, x, y, thickness: wet * mouth, mouth, way };
}

/** What a stream brings to a full glass goes over at once, with no head. This raises the surface to the top of each jet. */
function brimming(surfaceAt: Hollow['surfaceAt'], outlets: Outlet[]): Hollow['surfaceAt'] {
  const lifts = outlets.map(({ x, y, thickness }) => ({ x, thickness, lift: surfaceAt(x) - y + thickness / 2 }));
  return (at) =>
    surfaceAt(at) -
    Math.max(
      0,
      ...lifts.map(
        ({ x, thickness, lift }) => Math.min(lift, thickness) * Math.exp(-(((at - x) / (BRIM_REACH * thickness)) ** 2)),
      ),
    );
}

/** The px² of an outline that are above a straight surface. */
function areaAbove(outline: number[], surfaceAt: Hollow['surfaceAt']): number {
  let area = 0;
  for (let i = 0; i < outline.length; i += 2) {
    const next = (i + 2) % outline.length;
    const heights = [i, next].map((at) => surfaceAt(outline[at]) - outline[at + 1]);
    const [low, high] = [Math.min(...heights), Math.max(...heights)];
    // The edge's mean height, where what lies under the surface counts as 0.
    const mean = low >= 0 ? (low + high) / 2 : high > 0 ? high ** 2 / (2 * (high - low)) : 0;
    area += mean * (outline[next] - outline[i]);
  }
  return Math.abs(area);
}

/**
 * From the largest to the smallest, so that one comes after any that it lies in. Leaves out the hollows that are simply
 * part of the water around them, as a sunken boat's is, or a dip under the surface.
 */
export function hollowsOf(water: WaterInternals): Hollow[] {
  const hollows: Hollow[] = [];
  const slope = -water.settings.gravityX / water.settings.gravity;
  const bySize = water.hollows().sort((a, b) => b.capacity - a.capacity);
  for (const { body, isDip, points, level, contents, capacity, surface, jets, liquid } of bySize) {
    const outline = inWorld(body, points);
    const restAt = (x: number): number => body.y + level * Math.hypot(1, slope) + (x - body.x) * slope;
    const ends = [outline.slice(0, 2), outline.slice(-2)];
    const lips = ends.map(([x, y]) => ({ x, y, outside: water.columnAt(x, y).surface }));
    if (isDip && (!contents || (body.submerged && lips.every(({ x, outside }) => restAt(x) > outside)))) continue;
    const drowned = body.submerged ? lips.filter(({ y, outside }) => y > outside) : [];
    // Cargo takes up room too, so the contents alone do not say whether it is full.
    const full = areaAbove(outline, restAt) < LEAST_AIR * capacity;
    if (drowned.some(({ x, outside }) => full || Math.abs(restAt(x) - outside) < AWASH)) continue;

    // Water that comes over the lip of an upright hollow falls into it, from the surface outside.
    const facesUp = lips[0].x < lips[1].x;
    const weirs = facesUp ? drowned : [];
    const tracedAt = surface ? profileOf(surface, SAMPLE.y) : restAt;
    const outlets = jets.map((jet) => outletOf(jet, lips, tracedAt));
    const wavesAt = outlets.some(({ mouth }) => lips[1].x - lips[0].x > UPRIGHT * mouth)
      ? brimming(tracedAt, outlets)
      : tracedAt;
    const surfaceAt = (at: number): number =>
      Math.min(wavesAt(at), ...weirs.map(({ x, y, outside }) => outside + (at - x) ** 2 / (NAPPE * (y - outside))));
    if (weirs.length) for (const { x, y, outside } of lips.reverse()) outline.push(x, Math.min(y, outside - HEADROOM));
    else if (facesUp && surface) outline.push(...heapOver(lips, surfaceAt));
    const box = boxOf(outline);
    // Water that pours in over a lip is shaded as the water beside it is.
    const top = Math.min(restAt(box.left), restAt(box.right), ...weirs.map(({ outside }) => outside));
    hollows.push({
      outline,
      box,
      inAir: Math.max(1 - body.submerged / AFLOAT, 0),
      shading: SHADING * Math.sqrt(capacity),
      surfaceAt,
      lake: contents
        ? { ...lakeIn(box, surfaceAt, top, surface && profileOf(surface, SAMPLE.foam)), liquid }
        : undefined,
      outlets,
    });
  }
  return hollows;
}

/** Where a vertical line passes through a hollow. Heights are y, px. */
export interface Gap {
  hollow: Hollow;
  top: number;
  floor: number;
  /** It is the floor where that is dry. */
  surface: number;
}

export function gapsAt(hollows: Hollow[], x: number): Gap[] {
  const gaps: Gap[] = [];
  for (const hollow of hollows) {
    if (!contains(hollow.box, x, hollow.box.top)) continue;
    eachStretch([hollow.outline], { first: x, spacing: 1, count: 1 }, (_, top, floor) => {
      gaps.push({ hollow, top, floor, surface: hollow.lake ? Math.min(hollow.surfaceAt(x), floor) : floor });
    });
  }
  return gaps;
}

/** The gap of the innermost hollow that holds a point. */
export const gapAt = (hollows: Hollow[], x: number, y: number): Gap | undefined =>
  gapsAt(hollows, x)
    .filter(({ top, floor }) => y >= top && y <= floor)
    .pop();
