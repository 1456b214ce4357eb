import { createWater } from 'springwater';
import { drawWater } from 'springwater/canvas';

const ready = createWater({ y: 150, depth: 150 });

self.onmessage = async ({ data }: MessageEvent<OffscreenCanvas | [number, number]>) => {
  const water = await ready;
  if (Array.isArray(data)) {
    const [x, y] = data;
    return y < water.surfaceAt(x) ? void water.dropRock(x, y) : water.splash(x, 260);
  }
  const context = data.getContext('2d') as OffscreenCanvasRenderingContext2D;
  let last = performance.now();
  requestAnimationFrame(function frame(now: number): void {
    water.step((now - last) / 1000);
    last = now;
    context.clearRect(0, 0, data.width, data.height);
    drawWater(context, water);
    requestAnimationFrame(frame);
  });
};
