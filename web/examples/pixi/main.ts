import { Application, Graphics } from 'pixi.js';
import { createWater, presets } from 'springwater';

async function start(): Promise<void> {
  const app = new Application();
  await app.init({ width: 800, height: 300, backgroundAlpha: 0, antialias: true });
  document.body.append(app.canvas);
  const water = await createWater({ ...presets.pond, y: 150, depth: 150 });
  const steps = 2;
  const into = new Float32Array(2 * ((water.nodes - 1) * steps + 1));
  const graphics = app.stage.addChild(new Graphics());

  app.canvas.onclick = ({ offsetX: x, offsetY: y }) =>
    y < water.surfaceAt(x) ? water.dropRock(x, y) : water.splash(x, 260);
  app.ticker.add(({ deltaMS }) => {
    water.step(deltaMS / 1000);
    graphics.clear();
    for (const { x, y, radius, opacity } of water.bodies)
      graphics.circle(x, y, radius).fill({ color: 0x555555, alpha: opacity });
    const points = water.getCurvePoints({ steps, into });
    graphics.moveTo(0, 300);
    for (let i = 0; i < points.length; i += 2) graphics.lineTo(points[i], points[i + 1]);
    graphics.lineTo(800, 300).fill({ color: 0x1c7fd0, alpha: 0.8 });
  });
}

start();
