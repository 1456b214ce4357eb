import type { Vec2Value } from 'planck';
import { createWater, presets } from 'springwater';
import { floatBodies } from 'springwater/planck';
import { bodiesOf, listen } from './harbour-hands.js';
import { paintHarbour } from './harbour-paint.js';
import { addCrate, buildHarbour, GRAVITY, SCALE } from './harbour-world.js';
import { find, reducedMotion, STILL_NOTE, say, type View } from './page.js';

const TICK = 1 / 60; // s
const WATER_LINE = 0.6; // of the height
const MOST_CRATES = 50;

export const harbour: View = async (signal) => {
  if (signal.aborted) return;
  const canvas = find<HTMLCanvasElement>('main canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;

  // The scene keeps its size in its own px. The canvas keeps its shape, so all of it shows however the screen is turned.
  const width = Math.min(Math.max(canvas.clientWidth, 620), 1100);
  const height = (width * canvas.clientHeight) / canvas.clientWidth;
  const depth = (1 - WATER_LINE) * height;
  canvas.style.cssText = `height: auto; aspect-ratio: ${width / height}; max-width: ${(92 * width) / height}vh`;
  const swell = (): { height: number } => ({ height: reducedMotion.matches ? 0 : 7 });
  const water = await createWater({
    ...presets.pond,
    x: -width / 2,
    width,
    depth,
    gravity: GRAVITY * SCALE,
    swell: swell(),
  });
  if (signal.aborted) return water.dispose();
  let { world, ground } = buildHarbour(width / SCALE, depth / SCALE, (height - depth) / SCALE);
  let floating = floatBodies(world, water, { scale: SCALE });

  function paint(): void {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round((canvas.width * height) / width);
    const scale = canvas.width / width;
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, (height - depth) * scale);
    paintHarbour(context, world, water);
  }

  function tick(): void {
    world.step(TICK);
    water.step(TICK);
  }

  let frame = 0;
  let simulated = 0; // s, on the frames' clock
  function run(): void {
    if (frame) return;
    frame = requestAnimationFrame((time) => {
      frame = 0;
      if (signal.aborted) return;
      simulated = Math.max(simulated, time / 1000 - 3 * TICK);
      for (; simulated < time / 1000 - TICK / 4; simulated += TICK) tick();
      paint();
      if (!water.asleep || [...bodiesOf(world)].some((body) => body.isAwake())) run();
    });
  }

  /** Settled, and still if that is what the user prefers. */
  function open(): void {
    for (let time = 0; time < 3; time += TICK) tick();
    paint();
    say(reducedMotion.matches ? STILL_NOTE : '');
    if (!reducedMotion.matches) run();
  }

  /** Metres, far enough from each edge for a crate. */
  const inView = (x: number, y: number): Vec2Value => ({
    x: Math.max(0.5 - width / 2 / SCALE, Math.min(x, width / 2 / SCALE - 0.5)),
    y: Math.max(0.4 - (height - depth) / SCALE, Math.min(y, depth / SCALE - 0.4)),
  });

  function drop(at: Vec2Value): void {
    if ([...bodiesOf(world)].length < MOST_CRATES) addCrate(world, at);
    else say('The harbour is full. Start again to drop more.');
    run();
  }

  listen(canvas, {
    world: () => world,
    ground: () => ground,
    placeOf({ clientX, clientY }) {
      const box = canvas.getBoundingClientRect();
      const zoom = box.width / width;
      return inView(
        ((clientX - box.x) / zoom - width / 2) / SCALE,
        ((clientY - box.y) / zoom - height + depth) / SCALE,
      );
    },
    drop,
    wake: run,
  });
  find('#drop').addEventListener('click', () => drop(inView(6 * Math.random() - 2, -5)));
  find('#again').addEventListener('click', () => {
    floating.destroy();
    water.reset();
    ({ world, ground } = buildHarbour(width / SCALE, depth / SCALE, (height - depth) / SCALE));
    floating = floatBodies(world, water, { scale: SCALE });
    open();
  });
  const followPreference = (): void => {
    water.configure({ swell: swell() });
    open();
  };
  reducedMotion.addEventListener('change', followPreference, { signal });
  addEventListener('resize', paint, { signal });
  signal.addEventListener('abort', () => water.dispose());
  open();
};
