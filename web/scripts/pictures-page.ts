// The browser's half of pictures.mjs. Each export paints one picture.
import Chart, { type ChartDataset } from 'chart.js/auto';
import { createWater, type Point, presets, type Water } from 'springwater';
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

/** The README's animation, as PNG data addresses. It runs on its own clock. */
export async function animation(frames: number, perSecond: number): Promise<string[]> {
  const [width, height] = [900, 340];
  const background = addCanvas(width, height);
  paintScenery(background, width, height, 165);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const renderer = createRenderer(canvas, { preset: 'pond' });
  const floor = [0, 62, 90, 70, 90, 300, 200, 325, 560, 315, 680, 240, 900, 120];
  const water = await createWater({
    ...presets.pond,
    model: 'flow',
    damping: 0.5,
    x: -120,
    width: 1020,
    y: 165,
    floor,
  });
  water.addSource({ x: -90, y: 50, rate: 1500 });
  water.addSource({ x: 330, rate: -1500 });
  const points = [-62, -16, -46, -9, 44, -9, 68, -20, 44, 14, -46, 14];
  water.addBody({ shape: 'polygon', points, x: 640, y: 160, density: 0.35, upright: true, anchor: 640 });
  water.addBody({ shape: 'box', width: 44, height: 32, x: 270, y: 165, anchor: 270 });
  run(water, 400);
  water.dropRock(440, -90, 20);
  return Array.from({ length: frames }, (_, frame) => {
    performance.now = () => (1000 * frame) / perSecond;
    water.step(1 / perSecond);
    renderer.render(water, { from: 0, to: width, background: background.canvas, unchanged: true });
    return canvas.toDataURL();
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
