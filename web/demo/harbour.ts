import { type Body, MouseJoint, type Vec2Value, type World } from 'planck';
import { createWater, presets } from 'springwater';
import { floatBodies } from 'springwater/planck';
import { paintHarbour } from './harbour-paint.js';
import { addCrate, buildHarbour, GRAVITY, SCALE } from './harbour-world.js';
import { find, type View } from './page.js';

const TICK = 1 / 60; // s
const WATER_LINE = 0.6; // of the height
const MOST_BODIES = 60;

function* bodiesOf(world: World): Generator<Body> {
  for (let body = world.getBodyList(); body; body = body.getNext()) if (body.isDynamic()) yield body;
}

export const harbour: View = async (signal) => {
  if (signal.aborted) return;
  const canvas = find<HTMLCanvasElement>('main canvas');
  const button = find('main button');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // The scene keeps its width in its own px, and is scaled to the canvas.
  const width = Math.min(Math.max(canvas.clientWidth, 620), 1100);
  const depth = (1 - WATER_LINE) * canvas.clientHeight * (width / canvas.clientWidth);
  const still = matchMedia('(prefers-reduced-motion: reduce)');
  const swell = (): { height: number } => ({ height: still.matches ? 0 : 7 });

  const water = await createWater({
    ...presets.pond,
    x: -width / 2,
    width,
    depth,
    gravity: GRAVITY * SCALE,
    swell: swell(),
  });
  const { world, ground } = buildHarbour(width / SCALE, depth / SCALE);
  floatBodies(world, water, { scale: SCALE });

  const zoom = (): number => canvas.clientWidth / width;
  const waterLine = (): number => canvas.clientHeight - depth * zoom();
  function paint(): void {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const scale = zoom() * devicePixelRatio;
    context.setTransform(scale, 0, 0, scale, canvas.width / 2, waterLine() * devicePixelRatio);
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
      for (
        simulated = Math.max(simulated, time / 1000 - 3 * TICK);
        simulated < time / 1000 - TICK / 4;
        simulated += TICK
      )
        tick();
      paint();
      if (!water.asleep || [...bodiesOf(world)].some((body) => body.isAwake())) run();
    });
  }
  function drop(at: Vec2Value): void {
    if (world.getBodyCount() < MOST_BODIES) addCrate(world, at);
    run();
  }

  let grip: MouseJoint | null = null;
  const placeOf = (event: PointerEvent): Vec2Value => ({
    x: (event.offsetX / zoom() - width / 2) / SCALE,
    y: (event.offsetY - waterLine()) / zoom() / SCALE,
  });
  canvas.addEventListener('pointerdown', (event) => {
    if (grip) return;
    const at = placeOf(event);
    const body = [...bodiesOf(world)].find((each) => each.getFixtureList()?.testPoint(at));
    if (!body) return drop(at);
    grip = world.createJoint(new MouseJoint({ maxForce: 400 * body.getMass() }, ground, body, at));
    canvas.setPointerCapture(event.pointerId);
    run();
  });
  canvas.addEventListener('pointermove', (event) => {
    grip?.setTarget(placeOf(event));
    if (grip) run();
  });
  canvas.addEventListener('lostpointercapture', () => {
    if (grip) world.destroyJoint(grip);
    grip = null;
    run();
  });
  button.addEventListener('click', () => drop({ x: 6 * Math.random() - 2, y: -5 }));
  still.addEventListener('change', () => water.configure({ swell: swell() }), { signal });
  addEventListener('resize', paint, { signal });
  signal.addEventListener('abort', () => water.dispose());

  // It opens settled.
  for (let time = 0; time < 3; time += TICK) tick();
  paint();
  if (!still.matches) run();
};
