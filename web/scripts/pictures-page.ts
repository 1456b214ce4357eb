// The browser's half of pictures.mjs. Each export paints one picture.
import Chart, { type ChartDataset } from 'chart.js/auto';
import { createWater, type Point, type Water } from 'springwater';
import { drawWater } from 'springwater/canvas';
import { createRenderer } from 'springwater/gl';
import { paintScenery } from '../demo/scenery.js';

const COLORS = ['#d9480f', '#2b8a3e', '#1864ab'];

function addCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width, height }));
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

function run(water: Water, ticks: number): void {
  for (let i = 0; i < ticks; i++) water.step();
}

/** The README's animation, as PNG data addresses: one pool, with its springs bare on the left. It has its own clock. */
export async function animation(frames: number, perSecond: number): Promise<string[]> {
  const [width, height, level, seam] = [900, 270, 140, 300];
  const background = addCanvas(width, height);
  paintScenery(background, width, height, level);
  const real = Object.assign(document.createElement('canvas'), { width, height });
  const renderer = createRenderer(real, { preset: 'pond', light: 1.5 });
  const picture = addCanvas(width, height);
  const water = await createWater({ width, y: level, depth: height - level, nodes: 51, gravity: 1100, viscosity: 20 });
  const points = [-56, -15, -42, -8, 40, -8, 62, -18, 40, 13, -42, 13];
  water.addBody({ shape: 'polygon', points, x: 770, y: level, density: 0.35, upright: true, anchor: 770 });
  const rocks = new Map([
    [0, { x: 500, radius: 24 }],
    [Math.round(0.35 * frames), { x: 170, radius: 22 }],
  ]);

  function advance(frame: number): void {
    const rock = rocks.get(frame);
    if (rock) water.dropRock(rock.x, -70, rock.radius);
    water.step(1 / perSecond);
  }

  function paintSprings(): void {
    picture.save();
    picture.beginPath();
    picture.rect(0, 0, seam, height);
    picture.clip();
    picture.fillStyle = '#f4f8fb';
    picture.fill();
    drawWater(picture, water, { debug: true });
    picture.restore();
  }

  // After a few rounds of the same rocks, each round ends as it began, so the loop has no jump.
  for (let frame = 0; frame < 4 * frames; frame++) advance(frame % frames);
  return Array.from({ length: frames }, (_, frame) => {
    performance.now = () => (1000 * frame) / perSecond;
    advance(frame);
    renderer.render(water, { background: background.canvas, unchanged: true });
    picture.drawImage(real, 0, 0);
    paintSprings();
    return picture.canvas.toDataURL();
  });
}

export async function models(): Promise<void> {
  const context = addCanvas(1400, 480);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 1400, 480);
  for (const [column, model] of (['springs', 'columns', 'chain', 'dispersive'] as const).entries()) {
    const viscosity = model === 'dispersive' ? 14 : undefined;
    const water = await createWater({ model, viscosity, ends: 'absorb', width: 680, depth: 110, spray: false });
    water.dropRock(340, -260, 16);
    run(water, 24);
    for (let row = 0; row < 4; row++) {
      run(water, [12, 17, 16, 25][row]);
      context.setTransform(0.5, 0, 0, 0.5, 350 * column + 5, 112 * row + 75);
      drawWater(context, water, { lineWidth: 3 });
    }
    context.resetTransform();
    Object.assign(context, { fillStyle: '#16283a', font: 'bold 20px sans-serif', textAlign: 'center' });
    context.fillText(model, 350 * column + 175, 28);
  }
}

function plot(datasets: ChartDataset<'scatter'>[], across: string, up: string): void {
  const axis = (text: string): { title: { display: true; text: string } } => ({ title: { display: true, text } });
  new Chart(addCanvas(860, 440), {
    type: 'scatter',
    data: { datasets },
    options: {
      responsive: false,
      animation: false,
      scales: { x: axis(across), y: axis(up) },
      plugins: { legend: { labels: { usePointStyle: true } } },
    },
  });
}

const line = (label: string, data: Point[], borderColor: string): ChartDataset<'scatter'> => ({
  label,
  data,
  borderColor,
  borderWidth: 1.5,
  showLine: true,
  pointRadius: 0,
  pointStyle: 'line',
});

export function dispersion(series: { depth: number; measured: Point[]; theory: Point[] }[]): void {
  const datasets = series.flatMap(({ depth, measured, theory }, i) => [
    line(`theory, depth ${depth} px`, theory, COLORS[i]),
    { label: 'measured', data: measured, backgroundColor: COLORS[i], pointRadius: 4 },
  ]);
  plot(datasets, 'mode: half wavelengths in an 800 px tank', 'frequency, rad/s');
}

export function runUp({ ours, laboratory }: Record<string, Point[]>): void {
  const measured = {
    label: 'laboratory: Synolakis, 1987',
    data: laboratory,
    backgroundColor: COLORS[0],
    pointRadius: 5,
  };
  plot([line('springwater', ours, COLORS[2]), measured], 'wave height / depth', 'run-up / depth');
}
