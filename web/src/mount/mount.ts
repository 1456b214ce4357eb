import { canvasRenderer } from '../canvas/renderer.js';
import { checkKeys, refuse } from '../sim/check.js';
import { CORE } from '../sim/core.js';
import type { WaterOptions } from '../sim/options.js';
import { createWater, type Water } from '../sim/water.js';
import { capNodes, capSteps } from './detail.js';
import { Feed } from './feed.js';
import { listen } from './input.js';
import { Loop } from './loop.js';
import { Screen } from './screen.js';
import { MOUNT_NAMES, type MountOptions, resolveSettings, type Settings } from './settings.js';

/** Water that is running in a container. */
export interface Mount {
  /** Gives the water once it runs, or null if it was destroyed first. Rejects if WebAssembly cannot start. */
  readonly ready: Promise<Water | null>;
  /** The simulation, in CSS px from the top left. Null before `ready` and after `destroy`. */
  readonly water: Water | null;
  /** Changes options live. One given as undefined goes back to the preset's value or the default. */
  configure(options: MountOptions): void;
  /** Stops time. */
  pause(): void;
  /** Carries on from where it was paused. */
  resume(): void;
  /** Removes the canvas and frees the water. Safe at any time, and twice. */
  destroy(): void;
}

const TAP_SPEED = 260; // px/s, of a tap under the surface
const NARROWEST = 16; // px
const WIDEST = 2 ** 20; // px

let reported: unknown;

/**
 * Fills a container with water that runs, follows its size and answers pointers and keys.
 * The container gets the DOM events `ready`, `error`, `tap` (cancelable), `enter` and `exit`.
 */
export function mountWater(container: Element | ShadowRoot, options: MountOptions = {}): Mount {
  if (!container?.prepend) refuse(TypeError, 'container', 'an element', container);
  let settings = resolveSettings(options);
  let given = { ...options };
  let style = settings.style;
  let water: Water | null = null;
  let feed: Feed;
  let warnedOfDetail = false;

  const life = new AbortController();
  const { signal } = life;
  const reduced = matchMedia('(prefers-reduced-motion:reduce)');
  const still = (): boolean => reduced.matches && settings.reducedMotion === 'respect';
  const live = (): Water | null => (water?.[CORE].handle ? water : null);
  const target = container.nodeType === 11 ? (container as ShadowRoot).host : container;
  const fire = (type: string, detail: unknown, cancelable: boolean): boolean =>
    target.dispatchEvent(new CustomEvent(type, { detail, cancelable }));
  // React takes `onTap` to mean an event named "Tap".
  const emit = (type: string, detail: unknown): boolean =>
    [type, type[0].toUpperCase() + type.slice(1)].map((name) => fire(name, detail, type === 'tap')).every(Boolean);

  const loop = new Loop({ water: live, visible: () => screen.visible, still, paint });
  const screen = new Screen(container, signal, refresh, () => loop.update());
  const asked = (): void => {
    loop.asked = true;
    loop.wake();
  };
  const aim = listen(screen, signal, {
    water: () => (settings.interactive && !loop.paused ? live() : null),
    draggable: () => style.debug,
    still,
    asked,
    tap({ x, y }) {
      asked();
      const pool = emit('tap', { x, y }) && live();
      if (pool && y < pool.surfaceAt(x)) pool.dropRock(x, y);
      else if (pool) pool.splash(x, TAP_SPEED);
    },
  });

  function geometry({ level }: Settings): { y: number; width: number; depth: number } {
    const height = Math.min(screen.height, WIDEST);
    const depth = Math.max(typeof level === 'number' ? Math.min(level, height) : (height * parseFloat(level)) / 100, 1);
    return { y: height - depth, width: Math.max(NARROWEST, Math.min(screen.width, WIDEST)), depth };
  }

  function wanted(next: Settings): WaterOptions {
    return {
      ...next.physics,
      nodes: capNodes(next.physics.nodes, screen.width),
      ...(screen.width * screen.height > 0 && geometry(next)),
      ...(reduced.matches && next.reducedMotion === 'respect' && { swell: null, rain: 0 }),
    };
  }

  function paint(): void {
    const { canvas, width, height } = screen;
    if (signal.aborted || !screen.fitBitmap()) return;
    canvasRenderer.paint(canvas, { width, height, water: live(), y: geometry(settings).y, style, aim: aim() });
  }

  function capDetail(): void {
    const nodes = live()?.nodes ?? 1;
    style.steps = capSteps(style.steps, nodes);
    const capped = style.steps < (given.steps ?? 0) || capNodes(given.nodes, screen.width) !== given.nodes;
    if (!capped || !water || warnedOfDetail) return;
    warnedOfDetail = true;
    console.warn(
      `springwater: no screen can show that much detail, so it uses ${nodes} nodes and ${style.steps} steps`,
    );
  }

  function refresh(): void {
    const { canvas } = screen;
    const interactive = settings.interactive && !!water;
    style = screen.resolveColors(settings.style);
    canvas.setAttribute('role', interactive ? 'button' : 'img');
    canvas.setAttribute(
      'aria-label',
      settings.label || `Water${interactive ? '. Enter drops a rock, and the arrow keys aim.' : ''}`,
    );
    if (interactive) canvas.tabIndex = 0;
    else canvas.removeAttribute('tabindex');
    canvas.style.touchAction = interactive && style.debug ? 'none' : 'manipulation';
    if (live()) feed.follow(wanted(settings));
    capDetail();
    paint();
    loop.wake();
  }

  async function start(): Promise<Water | null> {
    // Made with its options, it opens on a full swell. If they clash, `refresh` takes those that fit.
    const made = await createWater(wanted(settings)).catch(() => createWater());
    if (signal.aborted) {
      made.dispose();
      return null;
    }
    water = made;
    feed = new Feed(made);
    made[CORE].watcher = () => {
      loop.asked ||= !made.asleep && navigator.userActivation?.isActive;
      loop.wake();
    };
    for (const type of ['enter', 'exit'] as const) made.on(type, (event) => emit(type, event));
    refresh();
    emit('ready', made);
    return made;
  }

  const ready = start();
  ready.catch((error: unknown) => {
    if (error !== reported) console.error(error);
    reported = error;
    emit('error', error);
  });
  reduced.addEventListener(
    'change',
    () => {
      refresh();
      loop.asked = false;
    },
    { signal },
  );
  refresh();

  const setPaused = (paused: boolean) => (): void => {
    loop.paused = paused;
    loop.update();
  };
  return {
    ready,
    get water() {
      return water;
    },
    configure(changes) {
      if (signal.aborted) throw new Error('springwater: this mount has been destroyed');
      checkKeys('the options', changes, MOUNT_NAMES);
      const next = resolveSettings({ ...given, ...changes });
      if (live()) feed.change(wanted(settings), wanted(next));
      given = { ...given, ...changes };
      settings = next;
      refresh();
    },
    pause: setPaused(true),
    resume: setPaused(false),
    destroy() {
      life.abort();
      water?.dispose();
      water = null;
      loop.update();
    },
  };
}
