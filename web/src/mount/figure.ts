// Has the browser read path data or an SVG, and finds the bounds of what it paints. Nothing here forces a layout.
import type { Context } from '../canvas/style.js';
import { refuse } from '../sim/check.js';

/** x, y, width and height. */
export type Rect = [number, number, number, number];

export interface Figure {
  /** Its width over its height. */
  aspect: number;
  /** Stretches it to fill a rectangle. */
  paint(context: Context, into: Rect): void;
}

/** px, the side of the picture in which a figure is measured. */
const PROBE = 400;
const SAMPLES = 200;
const MOST_KEPT = 64;
/** By their text, since a table repeats one shape. */
const kept = new Map<string, Figure | Promise<Figure>>();

function keep<Kind extends Figure | Promise<Figure>>(text: string, read: () => Kind): Kind {
  if (kept.size > MOST_KEPT) kept.clear();
  if (!kept.has(text)) kept.set(text, read());
  return kept.get(text) as Kind;
}

export const sheetOf = (width: number, height: number): CanvasRenderingContext2D =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d') as CanvasRenderingContext2D;

/** The start and length of what is painted, from the most cover in each row or column. */
function extentOf(cover: number[]): number[] {
  const painted = cover.flatMap((share, i) => (share ? i : []));
  const [first, last] = [painted[0], painted[painted.length - 1]];
  const start = first + 1 - cover[first];
  return [start, last + cover[last] - start];
}

/** `draw` paints within the probe's square. */
function trim(draw: (context: Context) => void, source: string): Figure {
  const probe = sheetOf(PROBE, PROBE);
  draw(probe);
  const { data } = probe.getImageData(0, 0, PROBE, PROBE);
  const [columns, rows] = [Array(PROBE).fill(0), Array(PROBE).fill(0)];
  for (let y = 0; y < PROBE; y++)
    for (let x = 0; x < PROBE; x++) {
      const cover = data[4 * (y * PROBE + x) + 3] / 255;
      columns[x] = Math.max(columns[x], cover);
      rows[y] = Math.max(rows[y], cover);
    }
  const [[left, across], [top, down]] = [columns, rows].map(extentOf);
  if (!(across > 0 && down > 0)) refuse(RangeError, 'shape', 'path data or an SVG that paints an area', source);
  return {
    aspect: across / down,
    paint(context, [x, y, width, height]) {
      context.transform(width / across, 0, 0, height / down, x, y);
      context.translate(-left, -top);
      draw(context);
    },
  };
}

export const readPath = (data: string): Figure =>
  keep(data, () => {
    const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
    path.setAttribute('d', data);
    const length = path.getTotalLength();
    const points = Array.from({ length: length && SAMPLES }, (_, i) => path.getPointAtLength((length * i) / SAMPLES));
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    // The samples take the middle half, which leaves room for what they missed.
    const scale = PROBE / 2 / Math.max(Math.max(...xs) - left, Math.max(...ys) - top);
    return trim((context) => {
      context.transform(scale, 0, 0, scale, PROBE / 4 - left * scale, PROBE / 4 - top * scale);
      // An icon's holes are then holes whichever way they wind.
      context.fill(new Path2D(data), 'evenodd');
    }, data);
  });

export function readSvg(svg: SVGSVGElement): Promise<Figure> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  // A picture cannot see the page's sprites.
  for (const use of svg.querySelectorAll('use')) {
    const sprite = (svg.getRootNode() as Document).getElementById?.(use.href.baseVal.slice(1));
    if (sprite) copy.appendChild(document.createElementNS(svg.namespaceURI, 'defs')).append(sprite.cloneNode(true));
  }
  const sides = ['width', 'height'].map((side) => +(svg.getAttribute(side) ?? 0) || PROBE);
  if (!svg.hasAttribute('viewBox')) copy.setAttribute('viewBox', `0 0 ${sides}`);
  for (const side of ['width', 'height']) copy.setAttribute(side, `${PROBE}`);
  copy.style.width = copy.style.height = copy.style.display = '';
  const text = new XMLSerializer().serializeToString(copy);
  return keep(text, async () => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    await image.decode().catch(() => refuse(RangeError, 'shape', 'an SVG that may load from a data: address', text));
    return trim((context) => context.drawImage(image, 0, 0), text);
  });
}
