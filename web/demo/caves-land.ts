// The picture of the land, which is painted again only when the ground changes.
import type { Point } from 'springwater';
import type { TileWater } from 'springwater/tiles';
import type { CaveMap } from './caves-map.js';
import { paintBack, paintEarth, paintGrass, paintSpring, paintStone } from './caves-paint.js';
import { pathOf, pointsOf } from './caves-shapes.js';
import { make } from './page.js';

type Context = CanvasRenderingContext2D;

/** Canvas pixels for each px of the map, in the pictures of earth and stone. */
const DETAIL = 2;
/** px by which earth reaches past an outline, so that no fringe of stone shows along it. */
const MARGIN = 1;
/** px: the width of the stroke that shades the ground's edge. */
const SHADE = 10;

function sheet({ width, height }: CaveMap, scale: number, paint?: (context: Context) => void): Context {
  const canvas = make('canvas', { width: Math.round(width * scale), height: Math.round(height * scale) });
  const context = canvas.getContext('2d') as Context;
  context.scale(canvas.width / width, canvas.height / height);
  paint?.(context);
  return context;
}

/** Moves a point on the map's edge outside it, so that the ground is not shaded as if it ended there. */
function pastEdge({ x, y }: Point, { width, height }: CaveMap): Point {
  const past = (at: number, side: number): number => (at <= 0 ? -SHADE / 2 : at >= side ? side + SHADE / 2 : at);
  return { x: past(x, width), y: past(y, height) };
}

/** The water knows only where ground is. Ground that appears where the land was open is stone, unless it was built. */
export class Land {
  readonly #map: CaveMap;
  readonly #stone: Context;
  readonly #soil: CanvasPattern;
  /** Earth where the land was made or built, and clear where it is open. */
  readonly #earth: Context;
  #sheets?: { scale: number; dusk: boolean; back: Context; whole: Context };
  #ground = new Path2D();
  stale = true;

  constructor(map: CaveMap) {
    this.#map = map;
    this.#stone = sheet(map, DETAIL, (context) => paintStone(context, map));
    this.#earth = sheet(map, DETAIL, (context) => paintEarth(context, map));
    this.#soil = this.#earth.createPattern(this.#earth.canvas, 'no-repeat') as CanvasPattern;
    this.#soil.setTransform({ a: 1 / DETAIL, d: 1 / DETAIL });
    paintGrass(this.#earth, map);
    for (const outline of [map.sky, ...map.caves]) this.dig(outline);
  }

  dig(outline: Point[]): void {
    const [earth, path] = [this.#earth, pathOf(outline)];
    earth.save();
    earth.clip(path);
    earth.clearRect(0, 0, this.#map.width, this.#map.height);
    earth.restore();
    this.stale = true;
  }

  build(outline: Point[]): void {
    this.#earth.fillStyle = this.#soil;
    this.#earth.fill(pathOf(outline));
    this.stale = true;
  }

  /** Keeps what is painted next off the ground, as it was in the last picture. */
  clipToOpen(context: Context): void {
    const open = new Path2D(this.#ground);
    open.rect(0, 0, this.#map.width, this.#map.height);
    context.clip(open, 'evenodd');
  }

  /** The land over its sky, with `scale` canvas pixels for each px of the map. */
  picture(water: TileWater, scale: number, dusk: boolean): HTMLCanvasElement {
    const map = this.#map;
    if (this.#sheets?.scale !== scale || this.#sheets.dusk !== dusk) {
      const back = sheet(map, scale, (context) => paintBack(context, map, dusk));
      this.#sheets = { scale, dusk, back, whole: sheet(map, scale) };
      this.stale = true;
    }
    const { back, whole } = this.#sheets;
    if (!this.stale) return whole.canvas;
    this.stale = false;
    const lay = ({ canvas }: Context, x = 0, y = 0): void => whole.drawImage(canvas, x, y, map.width, map.height);
    const ground = pathOf(...water.getGround().map(({ points }) => pointsOf(points).map((at) => pastEdge(at, map))));
    this.#ground = ground;
    lay(back);
    paintSpring(whole, map);
    whole.save();
    whole.clip(ground);
    lay(this.#stone);
    for (const shift of [-MARGIN, MARGIN, 0]) lay(this.#earth, shift, shift);
    whole.lineJoin = 'round';
    for (const lineWidth of [SHADE, SHADE / 4]) {
      Object.assign(whole, { strokeStyle: '#1a0c0824', lineWidth });
      whole.stroke(ground);
    }
    whole.restore();
    return whole.canvas;
  }
}
