// Joins the parts of a mount.
import { checkKeys, refuse } from '../sim/check.js';
import { internalsOf } from '../sim/internals.js';
import type { Point } from '../sim/points.js';
import type { Water } from '../sim/water.js';
import type { Build } from './build.js';
import { emit } from './events.js';
import { Fade } from './gauge/fade.js';
import { Filling } from './gauge/filling.js';
import { type Controls, listen } from './input/input.js';
import { hasStandingSwell, Loop } from './loop.js';
import { watchReducedMotion } from './motion/reduced-motion.js';
import { MOUNT_NAMES, type MountOptions, resolveSettings, type Settings, withFill } from './settings/settings.js';
import { Ancestry } from './tree.js';
import { Presenter } from './view/presenter.js';
import { Screen, type Size } from './view/screen.js';
import { ARIA_NAMES, describeRole, describeValue } from './view/semantics.js';
import { MountedPool } from './water/pool.js';
import { WaterSync } from './water/sync.js';

/** Water that is running in a container. */
export interface Mount {
  /** Gives the water once it runs, or null if it was destroyed first. Rejects if WebAssembly cannot start. */
  readonly ready: Promise<Water | null>;
  /** The simulation, in CSS px from the top left. Null before `ready` and after `destroy`. */
  readonly water: Water | null;
  /** Where the arrow keys have aimed, and Enter would tap, in CSS px. Null while it takes no input. */
  readonly aim: Point | null;
  /** Changes options live. One given as undefined goes back to the preset's value or the default. */
  configure(options: MountOptions): void;
  /** Stops time. */
  pause(): void;
  /** Carries on from where it was paused. */
  resume(): void;
  /** Removes the canvas and frees the water. Safe at any time, and twice. */
  destroy(): void;
}

/** What the tag tells its mount, and hears from it. */
interface Owner {
  /** The box's size, if it is known already. */
  size?: Size;
  /** The mount has moved from the small build to the full one. */
  upgraded?(): void;
  /** The shape, size or edge may have changed. `topOf` is that of `Screen`. */
  arranged?(topOf: Screen['topOf']): void;
}

/** `mountWater` for a given build. */
export const mountOn = (build: Build, container: Element | ShadowRoot, options: MountOptions): Mount =>
  startMount(build, container, options, {}).mount;

/** Also gives `rereadPage`, to call when the container has moved or has a new label. */
export function startMount(
  build: Build,
  container: Element | ShadowRoot,
  options: MountOptions,
  { size, upgraded = () => {}, arranged }: Owner,
): { mount: Mount; rereadPage(): void } {
  if (!container?.prepend) refuse(TypeError, 'container', 'an element', container);
  const target =
    container.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (container as ShadowRoot).host : (container as Element);
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const pool: MountedPool = new MountedPool(build, {
    target,
    signal,
    startOptions: () => sync.wanted(),
    started,
    upgraded,
  });
  let settings = resolveSettings(options, pool.build);

  const prefersReducedMotion = watchReducedMotion(signal, () => {
    refresh();
    loop.startedByUser = false;
  });
  const reducedMotion = (): boolean => prefersReducedMotion() && settings.reducedMotion === 'respect';
  const repaint = (): void => loop.wake();
  const fade = new Fade();
  const loop = new Loop({
    water: () => pool.live,
    visible: () => screen.visible,
    near: () => screen.near,
    busy: () =>
      filling.level.moving ||
      fade.moving ||
      (settings.fizz && filling.depth > 0 && !reducedMotion()) ||
      (settings.given.background as HTMLVideoElement | undefined)?.paused === false,
    reducedMotion,
    advance(dt, elapsed) {
      if (fade.moving) presenter.style = fade.advance(elapsed);
      if (pool.live) sync.advance(elapsed);
      presenter.advance(dt, settings.pour && filling.level.moving);
      if (pool.live) for (const lead of internalsOf(pool.live).leaders) lead();
      pool.live?.step(dt);
    },
    paint,
  });
  const screen = new Screen(container, signal, refresh, visibilityChanged, size);
  const filling = new Filling(screen, () => signal.aborted || emit(target, 'settle', null));
  const sync = new WaterSync(screen, filling, settings, repaint);
  const presenter = new Presenter(screen, target, pool, repaint, refresh);
  const controls: Controls = {
    live: () => pool.live,
    enabled: () => presenter.interaction.interactive && !loop.paused,
    debug: () => presenter.style.debug,
    reducedMotion,
    userActed() {
      loop.startedByUser = true;
      loop.wake();
    },
    tapped: (place) => emit(target, 'tap', place),
  };
  const aim = listen(screen, signal, controls);

  function paint(): void {
    if (!signal.aborted) presenter.paint(settings, filling, aim);
  }

  /** A move changes styles with no transition to report it, and leaves the watches on the old ancestors. */
  function rereadPage(): void {
    if (signal.aborted || !target.isConnected) return;
    ancestry.watch();
    presenter.moved();
    sync.stopWatchingMotion();
    refresh();
  }

  function visibilityChanged(): void {
    if (screen.near && ancestry.outdated) rereadPage();
    if (pool.live) sync.setGoal(settings);
    if (pool.live) sync.watchMotion();
    loop.update();
  }

  function measureLengths(): void {
    try {
      settings = resolveSettings(settings.given, pool.build, screen.measure);
    } catch (error) {
      // The page has made a length too long or too short, and there is no caller to throw to.
      console.warn((error as Error).message);
    }
    screen.watch(settings.lengths);
  }

  function refresh(): void {
    if (signal.aborted) return;
    if (settings.lengths.length) measureLengths();
    presenter.arrange(settings, signal);
    arranged?.(screen.topOf);
    if (pool.water && !pool.live) sync.stop();
    sync.refresh(settings, reducedMotion());
    presenter.capDetail(settings);
    const animates = !!pool.live && screen.visible && !reducedMotion() && !loop.paused;
    fade.setGoal(presenter.style, animates && settings.value !== undefined);
    presenter.style = fade.advance(0);
    loop.repaint();
  }

  function started(water: Water): void {
    sync.adopt(water);
    internalsOf(water).watcher = () => {
      if (internalsOf(water).disposed) sync.stop();
      loop.startedByUser ||=
        reducedMotion() && !water.asleep && !hasStandingSwell(water) && navigator.userActivation.isActive;
      loop.wake();
    };
    refresh();
  }

  /** The fast path of `configure`, for the level, value and tilt, which may change in every frame. */
  function setFill(next: Settings): void {
    settings = next;
    sync.setGoal(settings);
    describeValue(screen.canvas, target, settings);
    loop.wake();
  }

  const setPaused = (paused: boolean) => (): void => {
    loop.paused = paused;
    loop.update();
  };

  const describe = (): void => describeRole(screen.canvas, target, settings, presenter.interaction);
  const ancestry = new Ancestry(target, ARIA_NAMES, describe, rereadPage);

  refresh();
  pool.start();
  const mount: Mount = {
    get ready() {
      return pool.ready;
    },
    get water() {
      return pool.water;
    },
    get aim() {
      return aim() ?? null;
    },
    configure(changes) {
      if (signal.aborted) throw new Error('springwater: this mount has been destroyed');
      checkKeys('the options', changes, MOUNT_NAMES);
      const filled = withFill(settings, changes);
      if (filled) return setFill(filled);
      const next = resolveSettings({ ...settings.given, ...changes }, pool.build);
      // CSS lengths are not measured yet, so `refresh` passes those to the water.
      if (!next.lengths.length) sync.tryConfigure(next);
      settings = next;
      refresh();
    },
    pause: setPaused(true),
    resume: setPaused(false),
    destroy() {
      presenter.clear();
      sync.stop();
      ancestry.stop();
      lifetime.abort();
      pool.dispose();
      loop.update();
    },
  };
  return { mount, rereadPage };
}
