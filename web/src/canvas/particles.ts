// Paints drops, falling water and bubbles.
import type { Drop } from '../picture/drops.js';
import { addDisc, fill, stroke } from '../picture/path.js';
import type { Rollers } from '../picture/rollers.js';
import type { Capsule, Disc } from '../picture/shapes.js';
import type { Context } from '../picture/style.js';

/** px that a jet's back bulges, at most. A round one would stand out of a shallow lake. */
const BULGE = 3;
const [CHURN_OPACITY, FROTH_OPACITY] = [0.4, 0.94];

/** How far along its tangents a Bézier curve's handles lie, for a quarter of a circle: 4 (√2 − 1) / 3. */
const HANDLE = 0.5523;

/** Each is an ellipse of four curves, which costs a quarter less than the context's own `ellipse`. */
export function drawDrops(context: Context, drops: Drop[], color: string): void {
  context.beginPath();
  for (const { x, y, heading, radius, length } of drops) {
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    /** From the end of one half axis, a, to the end of the next, b. */
    const quarter = (ax: number, ay: number, bx: number, by: number): void =>
      context.bezierCurveTo(
        x + ax + HANDLE * bx,
        y + ay + HANDLE * by,
        x + bx + HANDLE * ax,
        y + by + HANDLE * ay,
        x + bx,
        y + by,
      );
    const [alongX, alongY, acrossX, acrossY] = [length * cos, length * sin, -radius * sin, radius * cos];
    context.moveTo(x + alongX, y + alongY);
    quarter(alongX, alongY, acrossX, acrossY);
    quarter(acrossX, acrossY, -alongX, -alongY);
    quarter(-alongX, -alongY, -acrossX, -acrossY);
    quarter(-acrossX, -acrossY, alongX, alongY);
  }
  fill(context, color);
}

export function drawJets(context: Context, jets: Capsule[], color: string): void {
  context.beginPath();
  for (const [[x0, y0, r0], [x1, y1, r1]] of jets) {
    // Where a thick stream turns, the flat back of a short piece would stand out as a corner.
    if (Math.max(r0, r1) > Math.max(BULGE, Math.hypot(x1 - x0, y1 - y0))) {
      addDisc(context, x0, y0, r0);
      addDisc(context, x1, y1, r1);
    }
    // A jet of no length has no heading.
    if (x0 === x1 && y0 === y1) continue;
    const side = Math.atan2(y1 - y0, x1 - x0) + Math.PI / 2;
    context.moveTo(x0 + r0 * Math.cos(side), y0 + r0 * Math.sin(side));
    // An arc is the cheaper call.
    if (r0 > BULGE) context.ellipse(x0, y0, r0, BULGE, side, 0, Math.PI);
    else context.arc(x0, y0, r0, side, side + Math.PI);
    context.arc(x1, y1, r1, side + Math.PI, side + 2 * Math.PI);
  }
  fill(context, color);
}

export function drawRollers(context: Context, { froth, churn }: Rollers, color: string): void {
  const alpha = context.globalAlpha;
  context.beginPath();
  for (const disc of churn) addDisc(context, ...disc);
  context.globalAlpha = alpha * CHURN_OPACITY;
  fill(context, color);
  context.globalAlpha = alpha * FROTH_OPACITY;
  drawJets(context, froth, color);
  context.globalAlpha = alpha;
}

/** Each is a slim kite, which costs far less than round ends do. */
export function drawStreaks(context: Context, streaks: Capsule[], color: string): void {
  context.beginPath();
  for (const [[x0, y0], [x1, y1, radius]] of streaks) {
    const share = (1.2 * radius) / (Math.hypot(x1 - x0, y1 - y0) || 1);
    const [dx, dy] = [(x1 - x0) * share, (y1 - y0) * share];
    context.moveTo(x0, y0);
    context.lineTo(x1 - dx - dy, y1 - dy + dx);
    context.lineTo(x1 + dx, y1 + dy);
    context.lineTo(x1 - dx + dy, y1 - dy - dx);
  }
  fill(context, color);
}

/** Each is a pale ball, with a rim and a glint. */
export function drawBubbles(context: Context, bubbles: Disc[], color: string): void {
  const alpha = context.globalAlpha;
  const traceDiscs = (aside: number, size: number): void => {
    context.beginPath();
    for (const [x, y, radius] of bubbles) addDisc(context, x - aside * radius, y - aside * radius, size * radius);
  };
  traceDiscs(0, 1);
  context.globalAlpha = alpha * 0.34;
  fill(context, color);
  stroke(context, color, 1);
  traceDiscs(0.35, 0.33);
  context.globalAlpha = alpha * 0.9;
  fill(context, color);
  context.globalAlpha = alpha;
}
