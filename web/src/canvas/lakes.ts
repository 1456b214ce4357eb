// Paints standing water and its foam.

import type { FoamRow } from '../picture/foam.js';
import { heatOf } from '../picture/glow.js';
import type { Intake } from '../picture/lips.js';
import { fill, stroke, traceAll } from '../picture/path.js';
import { LEAST_SHADING } from '../picture/picture.js';
import { outlinesOf } from '../picture/sections.js';
import type { Context } from '../picture/style.js';
import type { Lake } from '../sim/lakes.js';
import { platesOf } from './molten.js';
import { drawPuff } from './puffs.js';
import type { Ink, Shading } from './shading.js';

const LINE_OPACITY = 0.7;
/** A lake pales toward an intake from this many of the fall's half widths away. */
const INTAKE = 3;

export function traceLakes(context: Context, lakes: Lake[]): void {
  traceAll(
    context,
    outlinesOf(lakes).map(({ points }) => points),
  );
}

export interface LakePaint extends Ink {
  shading: Shading;
  /** px over which it darkens. */
  depth: number;
  /** Whether it ends on ground, which nothing painted in it may cross. */
  hasShores: boolean;
  /** Where falls leave it. */
  intakes: Intake[];
}

/** Paints a lake's own colour, and leaves its outline as the context's path. */
export function fillLake(context: Context, lake: Lake, { style, shading }: LakePaint): void {
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * style.opacity;
  traceLakes(context, [lake]);
  fill(context, shading);
  context.globalAlpha = alpha;
}

/** Paints nothing unless the lake is molten. */
export function drawPlates(context: Context, lake: Lake, { style, palette }: Ink): void {
  const heat = heatOf(style.glow);
  if (!heat) return;
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * style.opacity * heat;
  traceLakes(context, [lake]);
  fill(context, platesOf(context, palette));
  context.globalAlpha = alpha;
}

/** Pales a lake toward the falls that leave over a brink, or else toward those that leave through its floor. */
export function drawIntakes(context: Context, { style, palette, intakes }: LakePaint, overBrinks: boolean): void {
  const alpha = context.globalAlpha;
  context.globalAlpha = alpha * style.opacity;
  for (const [x, y, radius, way] of intakes)
    if (!!way === overBrinks) drawPuff(context, [x, y, INTAKE * radius], palette, 'falling');
  context.globalAlpha = alpha;
}

export function drawLine(context: Context, lake: Lake, { style, palette }: Ink): void {
  if (!style.lineWidth) return;
  const alpha = context.globalAlpha;
  // The line's top is the water's edge. Any lower, and the water above it would show as a second line.
  const surfaces = lake.outlines.flatMap((outline) => outline.surfaces);
  traceAll(context, surfaces, style.lineWidth / 2);
  context.globalAlpha = alpha * LINE_OPACITY;
  stroke(context, palette.line, style.lineWidth);
  context.globalAlpha = alpha;
}

export function drawLake(context: Context, lake: Lake, paint: LakePaint): void {
  const { style, depth, hasShores, intakes } = paint;
  context.save();
  fillLake(context, lake, paint);
  if (style.look !== 'flat') {
    drawPlates(context, lake, paint);
    // A clip is costly, and deep open water has room for its line without one.
    if (hasShores || depth < LEAST_SHADING || intakes.length) context.clip();
    // The line runs on over a hole in the floor, but fades toward a brink, where it would cut across the fall.
    drawIntakes(context, paint, false);
    drawLine(context, lake, paint);
    drawIntakes(context, paint, true);
  }
  context.restore();
}

export function drawFoam(context: Context, rows: FoamRow[], color: string): void {
  const alpha = context.globalAlpha;
  for (const { streaks, opacity } of rows) {
    context.globalAlpha = alpha * opacity;
    traceAll(context, streaks);
    fill(context, color);
  }
  context.globalAlpha = alpha;
}
