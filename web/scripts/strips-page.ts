// The browser's half of strips.mjs.
import { createWater } from 'springwater';
import { drawWater } from 'springwater/canvas';
import { createRenderer } from 'springwater/gl';
import { createTileWater } from 'springwater/tiles';
import { caves, play, scenes, VIEW } from '../tests/support/scenes.js';

const COLUMNS = 3;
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
async function caveSheets(name: string): Promise<Record<string, string>> {
  const cave = caves[name];
  const [frame, real] = [contextOf(width, height), canvasOf(width, height)];
  const water = await createTileWater({ tiles: cave.tiles });
  const renderer = createRenderer(real);
  const painters = {
    plain: () => drawWater(frame, water),
    pixel: () => drawWater(frame, water, { look: 'pixel', pixel: 2 }),
    real() {
      renderer.render(water, { from: 0, to: width, top: 0, bottom: height, background: frame.canvas });
      frame.drawImage(real, 0, 0);
    },
  };
  const looks = Object.entries(painters).map(([look, paint]) => ({
    look,
    paint,
    sheet: contextOf(COLUMNS * (width + GAP) - GAP, Math.ceil(cave.ticks.length / COLUMNS) * (height + GAP) - GAP),
  }));
  const { columns, rows, size } = water.options;
  for (const tick of play(cave, water)) {
    const index = cave.ticks.indexOf(tick);
    if (index < 0) continue;
    performance.now = () => (1000 * tick) / 60;
    for (const { paint, sheet } of looks) {
      frame.clearRect(0, 0, width, height);
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          frame.fillStyle = water.isSolid(column, row) ? '#7a6552' : '#262233';
          frame.fillRect(column * size, row * size, size, size);
        }
      }
      paint();
      frame.fillStyle = '#fff';
      frame.fillText(`${name}, tick ${tick}`, 6, 12);
      sheet.drawImage(frame.canvas, (index % COLUMNS) * (width + GAP), Math.floor(index / COLUMNS) * (height + GAP));
    }
  }
  water.dispose();
  renderer.dispose();
  return Object.fromEntries(looks.map(({ look, sheet }) => [look, sheet.canvas.toDataURL()]));
}

/** A scene's sheet in each look, as PNG data addresses. It runs on its own clock. */
export async function sheets(name: string): Promise<Record<string, string>> {
  if (name in caves) return caveSheets(name);
  const scene = scenes[name];
  const { color = '#2a8fd0', ticks, mirror } = scene;
  const background = paintBackground(!!mirror);
  const [plain, real] = [contextOf(width, height), canvasOf(width, height)];
  const renderer = createRenderer(real, { color, mirror });
  const looks = Object.entries({ plain: plain.canvas, real }).map(([look, frame]) => ({
    look,
    frame,
    sheet: contextOf(COLUMNS * (width + GAP) - GAP, Math.ceil(ticks.length / COLUMNS) * (height + GAP) - GAP),
  }));
  const water = await createWater(scene.options);
  for (const tick of play(scene, water)) {
    const index = ticks.indexOf(tick);
    if (index < 0) continue;
    const from = scene.left?.(tick) ?? 0;
    performance.now = () => (1000 * tick) / 60;
    renderer.render(water, { from, to: from + width, background });
    plain.drawImage(background, 0, 0);
    plain.translate(-from, 0);
    drawWater(plain, water, { color });
    plain.resetTransform();
    const [x, y] = [(index % COLUMNS) * (width + GAP), Math.floor(index / COLUMNS) * (height + GAP)];
    for (const { frame, sheet } of looks) {
      sheet.drawImage(frame, x, y);
      sheet.font = '13px sans-serif';
      sheet.fillText(`${name}, tick ${tick}`, x + 6, y + 16);
    }
  }
  water.dispose();
  renderer.dispose();
  return Object.fromEntries(looks.map(({ look, sheet }) => [look, sheet.canvas.toDataURL()]));
}
