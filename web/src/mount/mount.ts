import { sizeOf } from '../canvas/scene.js';
import { checkKeys, refuse } from '../sim/check.js';
import { CORE } from '../sim/keys.js';
import { createWater, type Water } from '../sim/water.js';
import { capNodes, capSteps } from './detail.js';
import { listen } from './input.js';
import { Keeper } from './keeper.js';
import { Loop } from './loop.js';
import { Screen } from './screen.js';
import { describe, describeValue, type Manner } from './semantics.js';
import { FILL_NAMES, MOUNT_NAMES, type MountOptions, resolveFill, resolveSettings } from './settings.js';
import { View } from './view.js';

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

let reported: unknown;

/**
 * Fills a container with water that runs, follows its size and answers pointers and keys.
 * The container gets the DOM events `ready`, `error`, `tap` (cancelable), `enter` and `exit`.
 */
export function mountWater(container: Element | ShadowRoot, options: MountOptions = {}): Mount {
  if (!container?.prepend) refuse(TypeError, 'container', 'an element', container);
  let settings = resolveSettings(options);
  let style = settings.style;
  let manner: Manner;
  let water: Water | null = null;
  let warnedOfDetail = false;
  const life = new AbortController();
  const { signal } = life;
  const reduced = matchMedia('(prefers-reduced-motion:reduce)');
  let prefersStill = reduced.matches;
  const still = (): boolean => prefersStill && settings.reducedMotion === 'respect';
  const live = (): Water | null => (water?.[CORE].handle ? water : null);
  const target = container.nodeType === 11 ? (container as ShadowRoot).host : (container as Element);
  const fire = (type: string, detail: unknown, cancelable: boolean): boolean =>
    target.dispatchEvent(new CustomEvent(type, { detail, cancelable }));
  // React takes `onTap` to mean an event named "Tap".
  const emit = (type: string, detail: unknown): boolean =>
    [type, type[0].toUpperCase() + type.slice(1)].map((name) => fire(name, detail, type === 'tap')).every(Boolean);

  const repaint = (): void => loop.wake();
  const loop = new Loop({
    water: live,
    visible: () => screen.visible,
    busy: () => keeper.level.moving || (settings.given.background as HTMLVideoElement | undefined)?.paused === false,
    still,
    advance,
    paint,
  });
  const screen = new Screen(container, signal, refresh, shown);
  const keeper = new Keeper(screen, settings, repaint);
  const view = new View(screen, target, repaint);
  const asked = (): void => {
    loop.asked = true;
    loop.wake();
  };
  const aim = listen(screen, signal, {
    water: () => (manner.interactive && !loop.paused ? live() : null),
    draggable: () => style.debug && water?.options.model !== 'flow',
    still,
    asked,
    tap({ x, y }) {
      asked();
      keeper.touched = true;
      const pool = emit('tap', { x, y }) && live();
      if (pool && y < pool.surfaceAt(x)) pool.dropRock(x, y);
      else if (pool) pool.splash(x, TAP_SPEED);
    },
  });

  function advance(dt: number): void {
    if (live()) keeper.advance(dt);
    live()?.step(dt);
  }

  function paint(): void {
    if (signal.aborted) return;
    const { width, height, flipped } = screen;
    const { preset, background } = settings.given;
    view.paint({
      width,
      height,
      water: live(),
      y: height - keeper.level.in(height),
      flipped,
      style,
      preset,
      background: background && sizeOf(background)[0] ? background : undefined,
      aim: manner.interactive ? aim() : undefined,
    });
    for (const follow of live()?.[CORE].followers ?? []) follow();
  }

  function shown(): void {
    if (live()) keeper.aim(settings);
    if (live()) keeper.sense();
    loop.update();
  }

  function capDetail(): void {
    const { given } = settings;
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
    if (signal.aborted) return;
    style = screen.readStyle(settings.style);
    screen.flipped = settings.edge === 'top';
    const { interactive = settings.value === undefined } = settings.given;
    // A button that CSS fills keeps its own name and its own clicks.
    const decorative = settings.decorative || (screen.level !== undefined && !!target.closest('button,a[href]'));
    manner = { decorative, interactive: interactive && !decorative && !!water };
    describe(screen.canvas, target, settings, manner);
    view.arrange(settings);
    const { background } = settings.given;
    for (const type of ['load', 'loadeddata', 'play', 'seeked'])
      (background as EventTarget | undefined)?.addEventListener?.(type, repaint, { signal });
    if (water && !live()) keeper.stop();
    keeper.refresh(settings, still());
    capDetail();
    paint();
    loop.wake();
  }

  async function start(): Promise<Water | null> {
    // Made with its options, it opens on a full swell. If they clash, `refresh` takes those that fit.
    const made = await createWater(keeper.wanted()).catch(() => createWater());
    if (signal.aborted) {
      made.dispose();
      return null;
    }
    water = made;
    keeper.adopt(made);
    made[CORE].watcher = () => {
      if (!made[CORE].handle) keeper.stop();
      loop.asked ||= still() && !made.asleep && navigator.userActivation?.isActive;
      loop.wake();
    };
    for (const type of ['enter', 'exit'] as const) made.on(type, (event) => emit(type, event));
    refresh();
    emit('ready', made);
    return made;
  }

  refresh();
  const ready = start();
  ready.catch((error: unknown) => {
    if (error !== reported) console.error(error);
    reported = error;
    emit('error', error);
  });
  reduced.addEventListener(
    'change',
    () => {
      prefersStill = reduced.matches;
      refresh();
      loop.asked = false;
    },
    { signal },
  );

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
      const given = { ...settings.given, ...changes };
      const sameKind =
        (given.value === undefined) === (settings.value === undefined) &&
        (given.tilt === 'auto') === (settings.tilt === 'auto');
      if (sameKind && Object.keys(changes).every((name) => FILL_NAMES.includes(name))) {
        // These may change in every frame, so nothing else is looked at.
        settings = { ...settings, ...resolveFill(given), given };
        keeper.aim(settings);
        describeValue(screen.canvas, settings, manner);
        return loop.wake();
      }
      const next = resolveSettings(given);
      keeper.tryOut(next);
      settings = next;
      refresh();
    },
    pause: setPaused(true),
    resume: setPaused(false),
    destroy() {
      view.arrange({ submerge: false, wetColor: undefined });
      keeper.stop();
      life.abort();
      water?.dispose();
      water = null;
      loop.update();
    },
  };
}
