// Has the browser read path data or an SVG, and finds the bounds of what it paints.
import type { Context } from '../../picture/style.js';
import { refuse } from '../../sim/check.js';

/** x, y, width and height. */
export type Rect = [number, number, number, number];

export interface Figure {
  /** Its width over its height. */
  aspect: number;
  /** Its bounds in the box, if it has a place of its own. Otherwise it is centred, and as large as fits. */
  place?: Rect;
  /** Stretches it to fill a rectangle. */
  paint(context: Context, into: Rect): void;
}

/** The side of the scratch canvas on which an SVG is measured, px. */
const PROBE = 400;
/** The side of the one on which a figure must leave some paint, px. */
const SMALL_PROBE = 64;
const SVG = 'http://www.w3.org/2000/svg';
const MAX_CACHED = 64;
/** Figures are cached by their source text, since a table repeats one shape. */
const cache = new Map<string, Figure | Promise<Figure>>();

export function cached<Kind extends Figure | Promise<Figure>>(text: string, read: () => Kind): Kind {
  if (cache.size > MAX_CACHED) cache.clear();
  if (!cache.has(text)) cache.set(text, read());
  return cache.get(text) as Kind;
}

export const scratchContext = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as CanvasRenderingContext2D;

/** The start and length of the painted span, given the greatest alpha in each row or column. */
function extentOf(cover: number[]): number[] {
  const painted = cover.flatMap((share, i) => (share ? i : []));
  const [first, last] = [painted[0], painted[painted.length - 1]];
  const start = first + 1 - cover[first];
  return [start, last + cover[last] - start];
}

/** The bounds of what `draw` paints on the scratch canvas, or NaN if it paints nothing. `getBBox` would leave out strokes. */
function boundsOf(draw: (context: Context) => void): Rect {
  const probe = scratchContext(PROBE, PROBE);
  draw(probe);
  const { data } = probe.getImageData(0, 0, PROBE, PROBE);
  const [columns, rows] = [Array(PROBE).fill(0), Array(PROBE).fill(0)];
  for (let y = 0; y < PROBE; y++)
    for (let x = 0; x < PROBE; x++) {
      const cover = data[4 * (y * PROBE + x) + 3] / 255;
      if (!cover) continue;
      columns[x] = Math.max(columns[x], cover);
      rows[y] = Math.max(rows[y], cover);
    }
  const [[left, across], [top, down]] = [columns, rows].map(extentOf);
  return [left, top, across, down];
}

/** The figure that `draw` paints within `bounds`. It is refused if it has no area. */
export function fitted(draw: (context: Context) => void, [left, top, across, down]: Rect, source: string): Figure {
  const paint: Figure['paint'] = (context, [x, y, width, height]) => {
    context.transform(width / across, 0, 0, height / down, x, y);
    context.translate(-left, -top);
    draw(context);
  };
  const probe = scratchContext(SMALL_PROBE, SMALL_PROBE);
  if (across > 0 && down > 0) paint(probe, [0, 0, SMALL_PROBE, SMALL_PROBE]);
  if (!probe.getImageData(0, 0, SMALL_PROBE, SMALL_PROBE).data.some(Boolean))
    refuse(RangeError, 'shape', 'path data, a CSS shape or an SVG that paints an area', source);
  return { aspect: across / down, paint };
}

/** A page that is not displayed, as in a hidden frame, has no layout to measure a path in. */
export const canMeasurePaths = (): boolean => document.documentElement.checkVisibility();

/** It takes one layout for each distinct path. */
export const readPath = (data: string, rule: CanvasFillRule): Figure =>
  cached(rule + data, () => {
    const svg = document.createElementNS(SVG, 'svg');
    const path = svg.appendChild(document.createElementNS(SVG, 'path'));
    path.setAttribute('d', data);
    svg.style.cssText = 'display:block;position:fixed';
    document.documentElement.append(svg);
    const { x, y, width, height } = path.getBBox();
    svg.remove();
    const outline = new Path2D(data);
    return fitted((context) => context.fill(outline, rule), [x, y, width, height], data);
  });

export function readSvg(svg: SVGSVGElement): Promise<Figure> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  // An SVG that is loaded as an image cannot refer to the page's symbols, so they are copied in.
  for (const use of svg.querySelectorAll('use')) {
    const sprite = (svg.getRootNode() as Document).getElementById?.(use.href.baseVal.slice(1));
    if (sprite) copy.appendChild(document.createElementNS(svg.namespaceURI, 'defs')).append(sprite.cloneNode(true));
  }
  const sides = ['width', 'height'].map((side) => +(svg.getAttribute(side) ?? 0) || PROBE);
  if (!svg.hasAttribute('viewBox')) copy.setAttribute('viewBox', `0 0 ${sides}`);
  for (const side of ['width', 'height']) copy.setAttribute(side, `${PROBE}`);
  copy.style.width = copy.style.height = copy.style.display = '';
  const text = new XMLSerializer().serializeToString(copy);
  return cached(text, async () => {
    const outside = copy.querySelector<SVGUseElement>('use[*|href]:not([*|href^="#"])')?.href.baseVal;
    if (outside) refuse(RangeError, 'shape', 'an SVG that uses symbols of this page, not of another file', outside);
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    await image.decode().catch(() => refuse(RangeError, 'shape', 'an SVG that may load from a data: address', text));
    const draw = (context: Context): void => context.drawImage(image, 0, 0);
    return fitted(draw, boundsOf(draw), text);
  });
}
