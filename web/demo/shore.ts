import type { Point, Source } from 'springwater';
import type { SpringWaterElement } from 'springwater/element';
import { followResizes } from './heaps.js';
import { offerLooksFor } from './look.js';
import { addChoices, find, REDUCED_MOTION_NOTE, reducedMotion, say, tellKeys, type View } from './page.js';
import { DAM, Ground } from './shore-ground.js';
import { keepAtMost, things } from './things.js';

const SPADE = 34; // px each side
const DIGGING = 0.3; // share of the height that is dug in a second
const CRUMBLING = 0.7; // share of the height that crumbles in a second
const POURING = 3500; // px²/s
/** A key or a short tap works for this long, s. */
const STROKE = 0.25;
const MAX_CRATES = 20;
const HELP: Record<string, string> = {
  dig: 'Hold or drag to dig.',
  heap: 'Hold or drag to heap up sand.',
  pour: 'Hold or drag to pour water.',
  crate: 'Click or tap to drop a crate.',
};

const KEYS = 'By keyboard, left and right aim and Enter does it. Hold Enter to keep on, as you aim.';
/** The id of a stroke that is made with the keyboard, in place of a pointer's id. */
const BY_KEY = -1;

/** One pointer's, or one key's, use of a tool. */
interface Stroke extends Point {
  tool: string;
  /** Seconds since it began. */
  age: number;
  pressed: boolean;
  source?: Source;
}

export const shore: View = async (signal) => {
  const tag = find<SpringWaterElement>('spring-water');
  let ground = new Ground();
  tag.floor = ground.floor;
  const water = await tag.ready;
  if (!water || signal.aborted) return;
  offerLooksFor([tag], signal);

  const strokes = new Map<number, Stroke>();
  let tool = 'dig';
  let crumbling = false;
  let frame = 0;

  const fill = (): void => {
    const { width, y } = water.options;
    water.setSurface((x) => (x > DAM.to * width - 0.03 * width ? DAM.waterLine * tag.clientHeight : y));
  };

  const work = (dt: number): void => {
    let changed = crumbling;
    crumbling &&= ground.lowerDam(CRUMBLING * dt);
    for (const [id, stroke] of strokes) {
      stroke.age += dt;
      if (id === BY_KEY && stroke.pressed) Object.assign(stroke, tag.aim);
      if (stroke.source) Object.assign(stroke.source, { x: stroke.x, y: stroke.y });
      else
        ground.dig(
          stroke.x / tag.clientWidth,
          SPADE / tag.clientWidth,
          (stroke.tool === 'dig' ? DIGGING : -DIGGING) * dt,
        );
      changed ||= !stroke.source;
      if (stroke.pressed || stroke.age < STROKE) continue;
      stroke.source?.remove();
      strokes.delete(id);
    }
    if (changed) tag.floor = ground.floor;
  };

  const run = (last = performance.now()): void => {
    if (frame) return;
    frame = requestAnimationFrame((time) => {
      frame = 0;
      if (signal.aborted) return;
      work(Math.max(0, Math.min((time - last) / 1000, 0.05)));
      if (strokes.size || crumbling) run(time);
    });
  };

  const begin = (id: number, at: Point, pressed: boolean): void => {
    if (tool === 'crate') {
      things.crate(water, { x: at.x, y: Math.min(at.y, water.surfaceAt(at.x) - 30) });
      keepAtMost(water.bodies, MAX_CRATES);
      return;
    }
    strokes.get(id)?.source?.remove();
    strokes.set(id, {
      ...at,
      tool,
      age: 0,
      pressed,
      source: tool === 'pour' ? water.addSource({ ...at, rate: POURING }) : undefined,
    });
    run();
  };

  const placeOf = ({ clientX, clientY }: PointerEvent): Point => {
    const { x, y, width } = tag.getBoundingClientRect();
    return { x: Math.max(0, Math.min(clientX - x, width)), y: clientY - y };
  };
  const release = (id: number): void => void Object.assign(strokes.get(id) ?? {}, { pressed: false });
  const isPress = (event: KeyboardEvent): boolean =>
    (event.key === 'Enter' || event.key === ' ') && !event.altKey && !event.ctrlKey && !event.metaKey;
  let byPointer = false;
  // Listens in the capture phase, ahead of the tag's own key handler.
  const onKey = (event: KeyboardEvent): void => {
    if (!isPress(event) || !tag.aim) return;
    event.preventDefault();
    if (!event.repeat) begin(BY_KEY, tag.aim, true);
  };
  tag.addEventListener('keydown', onKey, true);
  tag.addEventListener('keyup', ({ key }) => (key === 'Enter' || key === ' ') && release(BY_KEY));
  tag.addEventListener('focusout', () => release(BY_KEY));
  tag.addEventListener('pointerdown', (event) => {
    byPointer = true;
    if (event.button) return;
    tag.setPointerCapture(event.pointerId);
    begin(event.pointerId, placeOf(event), true);
  });
  tag.addEventListener('pointermove', (event) => {
    const stroke = strokes.get(event.pointerId);
    if (stroke?.pressed) Object.assign(stroke, placeOf(event));
  });
  tag.addEventListener('lostpointercapture', ({ pointerId }) => {
    release(pointerId);
    setTimeout(() => {
      byPointer = false;
    });
  });
  // A screen reader sends a click alone.
  tag.addEventListener('tap', (event) => {
    event.preventDefault();
    if (!byPointer) begin(BY_KEY, event.detail, false);
  });

  const explain = (): void => {
    say(`${HELP[tool]}${reducedMotion.matches ? ` ${REDUCED_MOTION_NOTE}` : ''}`);
    tag.label = `A beach and a dam, with the ${tool} tool. ${KEYS}`;
  };
  addChoices(find('#tools'), Object.keys(HELP), tool, (chosen) => {
    tool = chosen;
    explain();
  });
  reducedMotion.addEventListener('change', explain, { signal });
  find('#break').addEventListener('click', () => {
    crumbling = true;
    run();
  });
  find('#again').addEventListener('click', () => {
    crumbling = false;
    ground = new Ground();
    tag.floor = ground.floor;
    for (const body of water.bodies) body.remove();
    water.reset();
    fill();
  });
  followResizes(tag, water, signal);
  fill();
  tellKeys(KEYS);
  explain();
};
