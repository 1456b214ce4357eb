// The browser's half of pictures.mjs. Each export paints one picture.
import Chart, { type ChartDataset } from 'chart.js/auto';
import { createWater, type Point, presets, type Water } from 'springwater';
import { drawWater, styles } from 'springwater/canvas';

const COLORS = ['#d9480f', '#2b8a3e', '#1864ab'];

function addCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width, height }));
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

function run(water: Water, ticks: number): void {
  for (let i = 0; i < ticks; i++) water.step();
}

export async function splash(): Promise<void> {
  const context = addCanvas(1350, 390);
  context.scale(1.5, 1.5);
  const water = await createWater({ ...presets.pond, width: 900, y: 150, depth: 110 });
  const points = [-62, -16, -46, -9, 44, -9, 68, -20, 44, 14, -46, 14];
  water.addBody({ shape: 'polygon', points, x: 140, y: 145, density: 0.35 });
  water.addBody({ shape: 'box', width: 54, height: 38, x: 800, y: 150 });
  water.addBody({ shape: 'circle', radius: 16, x: 680, y: 140, angle: 0.5, density: 0.25 });
  water.splash(620, 500, 34);
  run(water, 22);
  water.dropRock(400, -70, 17);
  run(water, 41);
  context.fillStyle = '#e4f1f8';
  context.fillRect(0, 0, 900, 260);
  drawWater(context, water, styles.pond);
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

export function dispersion(series: { depth: number; measured: Point[]; theory: Point[] }[]): void {
  const datasets: ChartDataset<'scatter'>[] = series.flatMap(({ depth, measured, theory }, i) => [
    {
      label: `theory, depth ${depth} px`,
      data: theory,
      borderColor: COLORS[i],
      borderWidth: 1.5,
      showLine: true,
      pointRadius: 0,
      pointStyle: 'line',
    },
    { label: 'measured', data: measured, backgroundColor: COLORS[i], pointRadius: 4 },
  ]);
  const axis = (text: string): { title: { display: true; text: string } } => ({ title: { display: true, text } });
  const scales = { x: axis('mode: half wavelengths in an 800 px tank'), y: axis('frequency, rad/s') };
  new Chart(addCanvas(860, 440), {
    type: 'scatter',
    data: { datasets },
    options: { responsive: false, animation: false, scales, plugins: { legend: { labels: { usePointStyle: true } } } },
  });
}
