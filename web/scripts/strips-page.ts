// The browser's half of strips.mjs.
import { createWater } from 'springwater';
import { drawWater } from 'springwater/canvas';
import { createRenderer } from 'springwater/gl';
import { createTileWater, type TileWater } from 'springwater/tiles';
import { caves, play, scenes, VIEW } from '../tests/support/scenes.js';
import { BAR, vessels } from '../tests/support/vessels.js';

/** px that a sheet may be wide. */
const WIDEST = 1850;
const GAP = 4; // px
const { width, height } = VIEW;

const canvasOf = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });
const contextOf = (width: number, height: number): CanvasRenderingContext2D =>
  canvasOf(width, height).getContext('2d') as CanvasRenderingContext2D;

/** A pale sky and dark hills, since spray must show against both. */
function paintBackground(wooded: boolean): HTMLCanvasElement {
  const context = contextOf(width, height);
  const sky = context.createLinearGradient(0, 0, 0, 200);
  sky.addColorStop(0, '#8fc1ea');
  sky.addColorStop(1, '#f1e8d4');
  context.fillStyle = sky;
  context.fillRect(0, 0, width, height);
  for (let x = 0; x <= width; x += 4) context.lineTo(x, 175 + 30 * Math.sin(x / 70));
  context.lineTo(width, height);
  context.lineTo(0, height);
  context.fillStyle = '#5d7d68';
  context.fill();
  context.fillStyle = '#27473a';
  for (let x = 250; wooded && x < width; x += 47)
    context.fill(new Path2D(`M${x} 194 l14 ${-70 - (x % 40)} L${x + 28} 194`));
  return context.canvas;
}

/** The rock is painted first, so that any water on it shows. */
function paintTiles(water: TileWater): HTMLCanvasElement {
  const context = contextOf(width, height);
  context.fillStyle = '#262233';
  context.fillRect(0, 0, width, height);
  for (const { points } of water.getGround()) {
    context.moveTo(points[0], points[1]);
    for (let i = 2; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
  }
  context.fillStyle = '#7a6552';
  context.fill();
  return context.canvas;
}

/** A dark wall, as drinks are shown against. */
function paintBar(): HTMLCanvasElement {
  const context = contextOf(BAR.width, BAR.height);
  const wall = context.createLinearGradient(0, 0, 0, BAR.height);
  wall.addColorStop(0, '#17110f');
  wall.addColorStop(1, '#3a2c26');
  context.fillStyle = wall;
  context.fillRect(0, 0, BAR.width, BAR.height);
  return context.canvas;
}

/** Makes a scene's water, and gives its ticks one by one. */
async function stage(name: string) {
  if (name in caves) {
    const water = await createTileWater({ tiles: caves[name].tiles, ...caves[name].options });
    return { water, run: play(caves[name], water), background: () => paintTiles(water), ink: '#fff' };
  }
  if (name in vessels) {
    const water = await createWater(vessels[name].options);
    return { water, run: play(vessels[name], water), background: paintBar, ink: '#fff' };
  }
  const water = await createWater(scenes[name].options);
  const hills = paintBackground(!!scenes[name].mirror);
  return { water, run: play(scenes[name], water), background: () => hills, ink: '#000' };
}

/** A scene's sheet in each look, as PNG data addresses. It runs on its own clock. */
export async function sheets(name: string): Promise<Record<string, string>> {
  const { ticks } = caves[name] ?? vessels[name] ?? scenes[name];
  const { width, height } = name in vessels ? BAR : VIEW;
  const columns = Math.floor(WIDEST / (width + GAP));
  const drawBody = vessels[name]?.drawBody;
  const { color = '#2a8fd0', mirror, left } = vessels[name] ?? scenes[name] ?? {};
  const { water, run, background, ink } = await stage(name);
  const [frame, real] = [contextOf(width, height), canvasOf(width, height)];
  const renderer = createRenderer(real, { color, mirror, drawBody });
  const looks = ['plain', 'pixel', 'real'].map((look) => ({
    look,
    sheet: contextOf(columns * (width + GAP) - GAP, Math.ceil(ticks.length / columns) * (height + GAP) - GAP),
  }));
  for (const tick of run) {
    const index = ticks.indexOf(tick);
    if (index < 0) continue;
    const from = left?.(tick) ?? 0;
    const [x, y] = [(index % columns) * (width + GAP), Math.floor(index / columns) * (height + GAP)];
    performance.now = () => (1000 * tick) / 60;
    for (const { look, sheet } of looks) {
      frame.reset();
      frame.drawImage(background(), 0, 0);
      frame.translate(-from, 0);
      if (look === 'real') renderer.render(water, { from, to: from + width, background: frame.canvas });
      else drawWater(frame, water, { color, drawBody, look: look === 'pixel' ? 'pixel' : 'shaded', pixel: 2 });
      sheet.drawImage(look === 'real' ? real : frame.canvas, x, y);
      Object.assign(sheet, { font: '13px sans-serif', fillStyle: ink }).fillText(
        `${name}, tick ${tick}`,
        x + 6,
        y + 16,
      );
    }
  }
  water.dispose();
  renderer.dispose();
  return Object.fromEntries(looks.map(({ look, sheet }) => [look, sheet.canvas.toDataURL()]));
}

/** One tick of a scene in the real look, as a WebP data address. */
export async function still(name: string, at: number): Promise<string> {
  const { color, drawBody } = vessels[name] ?? {};
  const { water, run, background } = await stage(name);
  for (const tick of run) if (tick === at) break;
  const picture = background();
  const canvas = canvasOf(picture.width, picture.height);
  const renderer = createRenderer(canvas, { color, drawBody });
  renderer.render(water, { from: 0, to: picture.width, background: picture });
  const address = canvas.toDataURL('image/webp', 0.9);
  water.dispose();
  renderer.dispose();
  return address;
}
