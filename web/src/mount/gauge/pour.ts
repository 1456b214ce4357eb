// The `pour` and `fizz` options: a stream while the level rises, and bubbles that leave a head of foam.
import { traceLakes } from '../../canvas/lakes.js';
import { addDisc, fill, stroke, trace } from '../../picture/path.js';
import { lakesIn, levelIn, placeContext, type Scene, surfaceIn, turnContext } from '../../picture/scene.js';
import type { Context } from '../../picture/style.js';
import type { Source } from '../../sim/full/source.js';
import { internalsOf } from '../../sim/internals.js';
import type { Water } from '../../sim/water.js';
import type { Rect } from '../shape/figure.js';

/** The stream's rate in px²/s for each px of the vessel's width, and its greatest rate. */
const [POUR, MAX_POUR] = [22, 6000];
/** The stream stops once the level rises slower than this, px/s. */
const SLOWEST_RISE = 4;
const AREA_PER_BUBBLE = 260; // px²
const MAX_BUBBLES = 300;
/** The head's thickness as a share of the vessel's height, and its limit as a share of the liquid's depth. */
const [HEAD, MAX_HEAD] = [0.09, 0.3];
const FROTH = '#fff0d2';

/** Spreads whole numbers evenly over 0 to 1, differently for each irrational `step`. */
const scatter = (i: number, step: number): number => (i * i * step) % 1;

export class PourAndFizz {
  #stream: Source | undefined;
  #time = 0;
  #depth = 0;

  /** While it `pours` and the level rises, a stream falls from the middle of the vessel's top. Its bounds are in the upright frame. */
  advance(dt: number, water: Water, pours: boolean, [x, y, width]: Rect): void {
    const { depth } = water.options;
    const { liquid, frame } = internalsOf(water);
    const rising = pours && dt > 0 && depth - this.#depth > SLOWEST_RISE * dt;
    this.#time += dt;
    this.#depth = depth;
    if (this.#stream?.removed) this.#stream = undefined;
    // Between shores a stream would add water of its own.
    if (rising && !liquid.hasShores) {
      const spout = frame.fromUpright.point(x + width / 2, y);
      this.#stream ??= water.addSource({ ...spout, rate: Math.min(POUR * width, MAX_POUR) });
      if (frame.toUpright.tilts) Object.assign(this.#stream, spout);
    } else this.#stream?.remove();
  }

  /** The head lies under the surface, so that its top is the reading. */
  paintFizz(context: Context, scene: Scene, [left, top, width, height]: Rect): void {
    const curve = surfaceIn(scene);
    const bottom = top + height;
    const depth = Math.min(bottom - levelIn(scene), height);
    if (!curve.length || depth <= 0) return;
    const size = Math.min(Math.sqrt(Math.min(width, height) / 100), 1.6);
    context.save();
    placeContext(context, scene);
    turnContext(context, scene.frame.fromUpright);
    traceLakes(context, lakesIn(scene));
    context.clip();

    context.beginPath();
    for (let i = 1; i < Math.min((width * height) / AREA_PER_BUBBLE + 4, MAX_BUBBLES); i++) {
      // Larger bubbles rise faster, and all grow and speed up as they rise.
      const bulk = 0.6 + scatter(i, Math.SQRT2);
      const way = (scatter(i, Math.E) + (this.#time * 45 * bulk * size) / height) % 1;
      const x = left + width * scatter(i, Math.LN2) + size * Math.sin(9 * way + i);
      addDisc(context, x, bottom - (height * way * (1 + way)) / 2, size * bulk * (0.6 + 0.7 * way));
    }
    fill(context, `${FROTH}a0`);

    const head = Math.min(HEAD * height, MAX_HEAD * depth);
    const surface = scene.y > 0 ? curve : [left, top, left + width, top];
    context.lineCap = context.lineJoin = 'round';
    trace(context, surface);
    stroke(context, `${FROTH}60`, 2.3 * head);
    stroke(context, FROTH, 2 * head);
    context.restore();
  }
}
