import { Application, Graphics } from 'pixi.js';
import { createWater, presets } from 'springwater';
import { WaterView } from 'springwater/pixi';

async function start(): Promise<void> {
  const app = new Application();
  await app.init({ width: 800, height: 300, background: '#fdf0dc', antialias: true });
  document.body.append(app.canvas);

  const level = app.stage.addChild(new Graphics());
  for (let x = 60; x < 800; x += 170) level.rect(x, 90, 22, 210).fill('#b9a184');
  level.rect(0, 80, 800, 12).fill('#8a7156');

  // These three lines put all of that under water.
  const water = await createWater({ ...presets.pond, y: 150, depth: 150 });
  app.stage.addChild(new WaterView(water, { preset: 'ocean' }));
  app.ticker.add(({ deltaMS }) => water.step(deltaMS / 1000));

  app.stage.eventMode = 'static';
  app.stage.hitArea = app.screen;
  app.stage.on('pointertap', ({ global: { x, y } }) =>
    y < water.surfaceAt(x) ? water.dropRock(x, y) : water.splash(x, 260),
  );
}

start();
