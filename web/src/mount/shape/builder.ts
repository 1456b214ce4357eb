// Makes a mount's shape from its settings and its box.
import type { Point } from '../../sim/points.js';
import type { Settings } from '../settings/settings.js';
import type { Screen, ShapeStyle } from '../view/screen.js';
import { type Corners, cornersOf } from './corners.js';
import { followsBox, readCssShape, readPathShape } from './css-shape.js';
import { type Figure, type Rect, readSvg } from './figure.js';
import { Shape } from './shape.js';
import { type WallPlan, Walls } from './walls.js';

/** A grey that is faint on both light and dark pages. */
const DEFAULT_VESSEL = '#8883';
const DEFAULT_OUTLINE = 2; // px
/** The water reaches this many px under a rounded border, to cover its antialiased edge. */
const BORDER_OVERLAP = 1;
/** Stands in while an SVG is being read. */
const NOTHING: Figure = { aspect: 0, paint() {} };
const SQUARE: Point[] = Array(4).fill({ x: 0, y: 0 });

const insetBy = ({ radii }: Corners, inset: number): Point[] =>
  radii.map(({ x, y }) => ({ x: Math.max(x - inset, 0), y: Math.max(y - inset, 0) }));

export class ShapeBuilder {
  readonly #screen: Screen;
  readonly #changed: () => void;
  #sensor: HTMLElement | undefined;
  #last: { key: string; figure: Figure | undefined; shape: Shape } | undefined;
  #lastWalls: { key: string; figure: Figure | undefined; walls: Walls } | undefined;
  #svgReading: Promise<Figure> | undefined;
  #svgFigure: Figure | undefined = NOTHING;
  #textFigure: { key: string; figure: Figure | undefined } | undefined;

  constructor(screen: Screen, changed: () => void) {
    this.#screen = screen;
    this.#changed = changed;
  }

  #figureOfSvg(svg: SVGSVGElement): Figure | undefined {
    const reading = readSvg(svg);
    const take = (figure: Figure | undefined): void => {
      if (reading !== this.#svgReading) return;
      this.#svgFigure = figure;
      this.#changed();
    };
    if (reading !== this.#svgReading)
      reading.then(take, (error: Error) => {
        console.warn(error.message);
        take(undefined);
      });
    this.#svgReading = reading;
    return this.#svgFigure;
  }

  /** A CSS shape lies in the part of the box that the outline leaves. */
  #figureOfText(shape: string, computed: string, outlineWidth: number): Figure | undefined {
    const { width, height } = this.#screen;
    if (!(width * height > 0)) return NOTHING;
    const [across, down] = [width, height].map((side) => Math.max(side - 2 * outlineWidth, 1));
    const key = followsBox(shape) ? `${computed} ${across} ${down}` : shape;
    if (key === this.#textFigure?.key) return this.#textFigure.figure;
    this.#textFigure = { key, figure: undefined };
    try {
      this.#textFigure.figure = followsBox(shape) ? readCssShape(computed, [across, down]) : readPathShape(shape);
    } catch (error) {
      // The page has left the shape no area, and there is no caller to throw to.
      console.warn((error as Error).message);
    }
    return this.#textFigure.figure;
  }

  /** No observer reports a new `border-radius`, so an empty child inherits it and fires `transitionend`. */
  #watchCorners(root: ParentNode): void {
    if (this.#sensor) return;
    this.#sensor = root.appendChild(document.createElement('i'));
    this.#sensor.style.cssText = 'position:absolute;border-radius:inherit;transition:border-radius 1ms';
    this.#sensor.addEventListener('transitionend', this.#changed);
  }

  dispose(): void {
    this.#sensor?.remove();
  }

  /** They are reused until their inputs change, since new walls disturb the water. */
  #wallsOf(plan: WallPlan, figure: Figure | undefined): Walls {
    const key = JSON.stringify(plan);
    if (key !== this.#lastWalls?.key || figure !== this.#lastWalls.figure)
      this.#lastWalls = { key, figure, walls: new Walls(plan, figure) };
    return this.#lastWalls.walls;
  }

  /** A plain box has no shape, and one with no size has no walls. It also rounds a tag's canvas to fit inside its border. */
  arrange(settings: Settings, style: ShapeStyle, host: Element): { shape?: Shape; walls?: Walls } {
    const { canvas, width, height, flipped } = this.#screen;
    const hostStyle = getComputedStyle(host);
    const corners = cornersOf(hostStyle, width, height);
    const radii = (axis: 'x' | 'y'): string =>
      corners.radii.map((corner) => `${Math.max(corner[axis] - BORDER_OVERLAP, 0)}px`).join(' ');
    const root = canvas.parentNode !== host && canvas.parentNode;
    if (root) canvas.style.borderRadius = corners.bordered ? `${radii('x')}/${radii('y')}` : '';

    const { shape, outlineWidth = settings.outlineColor ? DEFAULT_OUTLINE : 0 } = settings;
    const figure =
      typeof shape === 'string'
        ? this.#figureOfText(shape, style.cssShape ?? '', outlineWidth)
        : shape && this.#figureOfSvg(shape);
    const { vesselColor = figure && !outlineWidth ? DEFAULT_VESSEL : '', outlineColor = style.color } = style;
    const byArea = settings.fillBy === 'area' && figure !== NOTHING;
    const shaped = figure || byArea || vesselColor || outlineWidth;
    const turns = settings.tilt || settings.slosh.includes('tilt');
    if (root && (corners.bordered || shaped || turns)) this.#watchCorners(root);
    if (!(width * height > 0)) return {};
    // A container's corners cut its canvas only if it hides what overflows.
    const innerRadii = root || shaped || hostStyle.overflow !== 'visible' ? insetBy(corners, outlineWidth) : SQUARE;
    const wallsIn = (inside: Rect): Walls =>
      this.#wallsOf({ width, height, inside, radii: innerRadii, flipped }, figure === NOTHING ? undefined : figure);
    if (!shaped) return { walls: wallsIn([0, 0, width, height]) };
    const box: Figure = {
      aspect: 0,
      paint(context, [x, y, across, down]) {
        const [wide, tall] = [width - 2 * outlineWidth, height - 2 * outlineWidth];
        context.transform(across / wide, 0, 0, down / tall, x, y);
        context.roundRect(0, 0, wide, tall, innerRadii);
        context.fill();
      },
    };
    const hatched = settings.value === null;
    // The shape has hatching of its own.
    canvas.style.backgroundImage = '';
    const plan = {
      width,
      height,
      byArea,
      flipped,
      hatched,
      outlineWidth,
      outlineColor,
      vesselColor: vesselColor || 'transparent',
    };
    // The mask and rim are costly to make, so the shape is reused until its inputs change.
    const key = JSON.stringify([plan, corners]);
    if (key !== this.#last?.key || figure !== this.#last.figure)
      this.#last = { key, figure, shape: new Shape({ ...plan, figure: figure ?? box }) };
    return { shape: this.#last.shape, walls: wallsIn(this.#last.shape.inside) };
  }
}
