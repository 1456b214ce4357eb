import {
  builtInStyleOf,
  checkLiquids,
  type LiquidStyle,
  laidOver,
  warnOfSlips,
  withColors,
} from '../picture/liquid-styles.js';
import { pictureOf } from '../picture/picture.js';
import { turnContext } from '../picture/scene.js';
import { grown, isEmpty, overlap } from '../picture/shapes.js';
import { type Context, completeStyle, type FullStyle, STYLE_NAMES, type WaterStyle } from '../picture/style.js';
import { checkNumber, refuse } from '../sim/check.js';
import { checkWater, internalsOf, type PaintableWater, type View } from '../sim/internals.js';
import { drawPicture } from './draw.js';
import { checkPixels } from './pixels.js';
import { viewOf } from './view.js';

/** What `drawWater` takes. Water beyond the view is left out, and each side that is not given is the canvas's. */
export interface DrawOptions extends WaterStyle {
  /** A style for each of a map's liquids, by its name. It is laid over the one of that name in `styles`, if there is one. */
  liquids?: Readonly<Record<string, LiquidStyle>>;
  /** The left of the view, px. */
  from?: number;
  /** The right of the view, px. */
  to?: number;
  /** The top of the view, px. */
  top?: number;
  /** The bottom of the view, px. */
  bottom?: number;
}

const SIDES = ['from', 'to', 'top', 'bottom'] as const;

function checkView(options: DrawOptions): View {
  for (const name of SIDES) if (options[name] !== undefined) checkNumber(name, options[name]);
  const { from = -Infinity, to = Infinity, top = -Infinity, bottom = Infinity } = options;
  if (from > to) refuse(RangeError, 'from', `at most to, ${to}`, from);
  if (top > bottom) refuse(RangeError, 'top', `at most bottom, ${bottom}`, top);
  return { left: from, top, right: to, bottom };
}

/** The style of each liquid. The main one is the first liquid's, and lends the others all but its colours and its glow. */
function stylesOf(main: FullStyle, liquids: DrawOptions['liquids'], names: readonly string[]): FullStyle[] {
  if (liquids === undefined && names.length === 1) return [main];
  const entries = checkLiquids(liquids);
  warnOfSlips(entries, names);
  const { color, deepColor, lineColor, palette, glow, ...shared } = main;
  const own = names.map((name, liquid) => {
    const under: Omit<FullStyle, 'color'> & LiquidStyle = liquid ? { ...shared, ...builtInStyleOf(name) } : main;
    return { ...laidOver(under, entries.get(name)), path: entries.has(name) && liquid ? `liquids.${name}.` : '' };
  });
  return withColors(own);
}

/**
 * Paints one frame: water, bodies, spray and a pool's ground, in the water's own coordinates under the context's transform.
 * It paints no tiles, clears nothing, and leaves the context's state as it was.
 */
export function drawWater(context: Context, water: PaintableWater, style: DrawOptions = {}): void {
  checkWater(water);
  if (!context?.createLinearGradient) refuse(TypeError, 'context', 'a 2D canvas context', context);
  const full = completeStyle(style, [...STYLE_NAMES, 'glow', 'liquids', ...SIDES]);
  const core = internalsOf(water);
  const styles = stylesOf(full, style.liquids, core.liquidNames);
  if (full.look === 'pixel') styles.forEach(checkPixels);
  // The end of the line, or a square of the pixel look, may straddle the canvas's edge.
  const shown = grown(
    viewOf(context),
    Math.max(...styles.map(({ lineWidth }) => lineWidth), full.look === 'pixel' ? (full.pixel ?? 1) : 0),
  );
  const view = overlap(checkView(style), shown);
  if (isEmpty(view)) return;
  const { toUpright, fromUpright } = core.frame;
  // A tag's water may be in a tilted vessel.
  context.save();
  try {
    turnContext(context, fromUpright);
    core.upright(() => drawPicture(context, water, pictureOf(water, toUpright.view(view), full), styles));
  } finally {
    context.restore();
  }
}
