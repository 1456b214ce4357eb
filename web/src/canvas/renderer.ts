// The 2D canvas's way of painting a mount.
import { internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';
import { drawLiquid, drawPicture, layersReach, type Paint, type Picture, pictureOf } from './draw.js';
import { coverOf, drawAim, FRINGE, outlinesIn, placeContext, type Renderer, type Scene } from './scene.js';

/** The rows in which a frame can differ from still water, if it shows nothing but water. */
function bandOf(scene: Scene, water: Water, { curve, bodies, particles }: Picture): number[] | undefined {
  const { style, y, aim, background } = scene;
  const more = bodies.length || particles.droplets.length || particles.bubbles.length || particles.parcels.length;
  if (
    more ||
    aim ||
    background ||
    style.debug ||
    !curve.length ||
    internalsOf(water).liquid.hasShores ||
    water.options.gravityX
  )
    return;
  const reach = layersReach(water, style.layers);
  let [top, bottom] = [y - reach, y + reach];
  for (let i = 1; i < curve.length; i += 2) {
    top = Math.min(top, curve[i]);
    bottom = Math.max(bottom, curve[i]);
  }
  const fringe = style.look === 'flat' ? 2 : FRINGE * Math.max(style.lineWidth, style.pixel ?? 1, 1);
  return [top - fringe, bottom + fringe];
}

/** One for each canvas. It repaints only the rows that have changed. */
export class CanvasRenderer implements Renderer {
  #last: { scene: Scene; band: number[] } | undefined;

  /** The canvas has been wiped, or painted by another. */
  forget(): void {
    this.#last = undefined;
  }

  paint(canvas: HTMLCanvasElement, scene: Scene): boolean {
    const context = canvas.getContext('2d');
    if (!context) return false;
    const { width, height, water, y, style } = scene;
    const outlines = outlinesIn(scene);
    const picture = water && { ...pictureOf(water, outlines), bottom: height };
    const band = (picture && bandOf(scene, water, picture)) || undefined;
    const still: Paint = (target, plain) => drawLiquid(target, outlines.lakes, y, height - y, plain);
    const last = this.#last;
    this.#last = band && { scene, band };

    context.save();
    const alike =
      band &&
      last?.scene.style === style &&
      last.scene.height === height &&
      last.scene.width === width &&
      last.scene.flipped === scene.flipped;
    // The shading moves with the level.
    if (alike && (style.look === 'flat' || last.scene.y === y)) {
      // In whole device px, or the clip's edge would blend.
      const rows = [...band, ...last.band].map(
        (row) => ((scene.flipped ? height - row : row) * canvas.height) / height,
      );
      const top = Math.floor(Math.min(...rows));
      context.beginPath();
      context.rect(0, top, canvas.width, Math.ceil(Math.max(...rows)) - top);
      context.clip();
    }
    try {
      placeContext(context, scene);
      context.clearRect(0, 0, width, height);
      if (scene.background) {
        const [across, down] = coverOf(scene.background, width, height).map((share, i) => (i ? height : width) / share);
        context.drawImage(scene.background, (width - across) / 2, (height - down) / 2, across, down);
      }
      if (picture) drawPicture(context, water, picture, style, scene.fullPainter);
      else if (style.look === 'pixel' && scene.fullPainter) scene.fullPainter.drawPixels(context, style, false, still);
      else still(context, style);
      drawAim(context, scene);
    } finally {
      context.restore();
    }
    return true;
  }
}
