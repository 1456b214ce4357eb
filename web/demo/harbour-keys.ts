// The keyboard on the harbour. It works as on the pond.
import type { MouseJoint, Vec2Value } from 'planck';
import { bodiesOf, grab, type Quay, release } from './harbour-pointers.js';
import type { Timber } from './harbour-world.js';
import { say } from './page.js';

const STEP = 0.5; // m
/** The height of the aim, and of what is picked up, in metres above the water line. */
const HEIGHT = 4;
const WAYS: Record<string, number[]> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const KEYS = 'By keyboard, the arrows aim, Enter drops, and G picks up or lets go.';

/** Returns the function that gives the place that is aimed at. */
export function listenToKeys(canvas: HTMLCanvasElement, quay: Quay): () => Vec2Value {
  let aim = quay.inView(0, -HEIGHT);
  let joint: MouseJoint | undefined;

  function letGo(): void {
    if (!joint) return;
    release(joint);
    joint = undefined;
    quay.wake();
    say('Let go.');
  }

  function pickUp(): void {
    const away = ({ x, y }: Vec2Value): number => Math.max(Math.abs(x - aim.x), STEP) + 0.01 * y;
    const [crate] = [...bodiesOf(quay.world())]
      .filter((body) => (body.getUserData() as Timber).kind === 'crate')
      .sort((a, b) => away(a.getPosition()) - away(b.getPosition()));
    joint = grab(quay, crate, crate.getPosition());
    aim = quay.inView(crate.getPosition().x, -HEIGHT);
    say('Picked up. The arrow keys carry it, and G lets it go.');
  }

  canvas.addEventListener('keydown', (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [key, way] = [event.key.toLowerCase(), WAYS[event.key]];
    if (!way && !['enter', ' ', 'g'].includes(key)) return;
    event.preventDefault();
    if (way) aim = quay.inView(aim.x + STEP * way[0], aim.y + STEP * way[1]);
    else if (event.repeat) return;
    else if (joint) letGo();
    else if (key === 'g') pickUp();
    else quay.drop(aim);
    joint?.setTarget(aim);
    if (joint) quay.wake();
    else quay.paint();
  });
  for (const type of ['focus', 'blur']) canvas.addEventListener(type, quay.paint);
  canvas.addEventListener('blur', letGo);
  return () => aim;
}
