import type { Point } from 'springwater';
import { query, remember } from './address.js';
import { addCrate } from './caves-crates.js';
import { listen } from './caves-input.js';
import { offerLooks } from './caves-looks.js';
import { type CaveMap, fill, mapFor, WAY } from './caves-map.js';
import { paintHint, paintRing } from './caves-paint.js';
import { BRUSH, type Stroke, World } from './caves-world.js';
import { addChoices, find, fitToFrame, REDUCED_MOTION_NOTE, reducedMotion, say, tellKeys, type View } from './page.js';
import { keepAtMost } from './things.js';

type Tool = Stroke['tool'] | 'crate';

const MAX_CRATES = 12;
const KEY_STEP = 12; // px
const FINGER_RING = 34; // px of radius: wide enough to show round a fingertip
/** A new map is made when the old one would fill less than this share of its frame. */
const LEAST_FILL = 0.75;
const HELP: Record<Tool, string> = {
  dig: 'Drag to dig from the lake down to the lava.',
  build: 'Drag to build a dam, or to plug a hole.',
  crate: 'Tap an open place to drop a crate.',
};
const KEYS = 'By keyboard, the arrows aim and Enter does it; Shift with an arrow digs or builds as it goes.';

const aspectOf = ({ width, height }: CaveMap): number => width / height;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

export const caves: View = async (signal) => {
  if (signal.aborted) return;
  const canvas = find<HTMLCanvasElement>('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const [room, report, spring] = [find('.frame'), find('#place'), find<HTMLInputElement>('#spring')];
  let world: World | undefined;
  let map: CaveMap;
  let strokes: Stroke[] = [];
  let tool: Tool = 'dig';
  let frame = 0;

  function paint(): void {
    if (!world) return;
    paintWorld(world);
    if (tool === 'dig' && world.needsHint) paintHint(context, world.placeOf(WAY.from), world.placeOf(WAY.to));
    for (const brush of brushes()) {
      paintRing(context, world.placeOf(brush), BRUSH);
      if (brush.underFinger) paintRing(context, world.placeOf(brush), FINGER_RING, [2, 6]);
    }
  }

  // A map starts at rest, so under reduced motion all that moves is what the user has started.
  function run(last = performance.now()): void {
    frame ||= requestAnimationFrame((time) => {
      frame = 0;
      world?.step(Math.max(0, Math.min((time - last) / 1000, 0.05)));
      paint();
      if (world && !world.still) run(time);
    });
  }
  const wake = (): void => run();

  /** Makes a map that fills the frame, and digs and builds on it as the user has so far. */
  async function start(): Promise<void> {
    const wanted = mapFor(room);
    map = wanted;
    const water = await fill(wanted);
    if (signal.aborted || map !== wanted) return water.dispose();
    world?.water.dispose();
    world = new World(map, water);
    for (const stroke of strokes) world.apply(stroke);
    world.setSpring(spring.checked);
    for (const limit of ['--narrowest', '--widest']) canvas.style.setProperty(limit, `${aspectOf(map)}`);
    wake();
  }

  function use(to: Point, from?: Point): void {
    if (!world) return;
    if (!from) report.replaceChildren();
    if (tool !== 'crate') {
      const stroke = { tool, from: from ?? to, to };
      strokes.push(stroke);
      world.apply(stroke);
    } else if (!from) {
      if (!addCrate(world.water, world.placeOf(to))) report.textContent = 'A crate does not fit here. Dig some room.';
      keepAtMost(world.water.bodies, MAX_CRATES);
    }
    wake();
  }
  const aimed = (at: Point): void => {
    report.textContent ||= `${percent(at.x)} across, ${percent(at.y)} down: ${world?.thingAt(at) ?? 'air'}.`;
  };
  const step = (): Point => ({ x: KEY_STEP / map.width, y: KEY_STEP / map.height });
  // What was said of the last place or tool goes, ahead of the next key's own message.
  for (const type of ['keydown', 'blur']) canvas.addEventListener(type, () => report.replaceChildren());
  const brushes = listen(canvas, { step, use, aimed, moved: wake }, WAY.from);
  const paintWorld = offerLooks(context, wake, signal);

  const resetSpring = (): void => {
    spring.checked = !reducedMotion.matches && query.get('spring') !== 'off';
    world?.setSpring(spring.checked);
  };
  spring.addEventListener('change', () => {
    remember('spring', spring.checked ? null : 'off');
    world?.setSpring(spring.checked);
    wake();
  });
  find('#again').addEventListener('click', () => {
    strokes = [];
    explain();
    start();
  });

  function explain(): void {
    say(`${HELP[tool]}${reducedMotion.matches ? ` ${REDUCED_MOTION_NOTE}` : ''}`);
    canvas.ariaLabel = `A lake above caves of oil and lava, with the ${tool} tool. ${KEYS}`;
    report.replaceChildren();
    wake();
  }
  tellKeys(KEYS);
  addChoices(find('#tools'), Object.keys(HELP), tool, (chosen) => {
    tool = chosen as Tool;
    explain();
  });
  for (const follow of [resetSpring, explain]) {
    reducedMotion.addEventListener('change', follow, { signal });
    follow();
  }

  // The help and the tools are in place by now, so the frame has its true size.
  const starting = start();
  const aspect = room.clientWidth / room.clientHeight;
  fitToFrame(canvas, [aspect, aspect], signal, paint);
  const sizes = new ResizeObserver(() => {
    const ratio = aspectOf(mapFor(room)) / aspectOf(map);
    if (Math.min(ratio, 1 / ratio) < LEAST_FILL) start();
  });
  sizes.observe(room);
  signal.addEventListener('abort', () => {
    sizes.disconnect();
    cancelAnimationFrame(frame);
    world?.water.dispose();
    world = undefined;
  });
  await starting;
};
