// Finishes the class that cpp/bindings/shared/pool.cpp binds. Embind knows no default arguments, turns a wrong type into
// NaN, and cannot safely throw from C++. So each method gets its defaults, checks and errors here.
import { DEFAULT_SPLASH_RADIUS, TICK } from '../generated/rules.js';
import { checkNumber, NOT_NEGATIVE } from './check.js';
import { type CurveOptions, CurveReader, checkCurve } from './curve.js';
import { DEFAULTS, merge, type WaterOptions } from './options.js';
import type { Handle, Runtime } from './runtime.js';

/** An object of the C++ class `springwater::Water`. Pixels, y down, seconds. */
export interface Water {
  /**
   * Advances time in fixed inner ticks, carrying the remainder.
   * @param dt - seconds, 1/60 by default. Above 0.25 counts as 0.25, and below 0 as 0.
   * @returns whether anything still moves
   */
  step(dt?: number): boolean;
  /**
   * Pushes the surface. Outside the pool it does nothing.
   * @param x - px
   * @param speed - px/s, positive down; capped at 5,000
   * @param radius - px each side of `x`, 24 by default. 0 kicks the two nearest nodes.
   */
  splash(x: number, speed: number, radius?: number): void;
  /** The surface as x, y pairs, px: an array of the caller's own, or the filled part of `into`. */
  getCurvePoints(options?: CurveOptions): Float32Array;
  /** The y of the surface at `x`, px. `x` is clamped to the pool. */
  surfaceAt(x: number): number;
  /** Changes options live, keeping the waves. */
  configure(options: WaterOptions): void;
  /** Frees the pool, once every clone is deleted too. Nothing else does. */
  delete(): void;
  /** Whether `delete` has been called on this handle. */
  isDeleted(): boolean;
  /** Another handle to the same pool. */
  clone(): Water;
}

/** The embind classes. */
export interface Module {
  /** Makes a pool. It takes the options of `createWater`. */
  Water: new (
    options?: WaterOptions,
  ) => Water;
}

function live(handle: Handle): Handle {
  if (handle.isDeleted()) throw new Error('springwater: this water has been deleted');
  return handle;
}

function finishMethods(runtime: Runtime): void {
  const { step, splash, surfaceAt } = runtime.bound;
  const curves = new CurveReader(runtime);
  const methods: Pick<Water, 'configure' | 'step' | 'splash' | 'getCurvePoints' | 'surfaceAt'> & ThisType<Handle> = {
    configure(options) {
      const settings = merge(runtime.settingsOf(live(this)), options, runtime.readFloor);
      runtime.configure(live(this), settings);
    },
    step(dt = TICK) {
      return step.call(live(this), checkNumber('dt', dt));
    },
    splash(x, speed, radius = DEFAULT_SPLASH_RADIUS) {
      splash.call(
        live(this),
        checkNumber('x', x),
        checkNumber('speed', speed),
        checkNumber('radius', radius, NOT_NEGATIVE),
      );
    },
    getCurvePoints(options = {}) {
      const checked = checkCurve(options);
      const { into } = options;
      return curves.read(live(this), checked, into);
    },
    surfaceAt(x) {
      return surfaceAt.call(live(this), checkNumber('x', x));
    },
  };
  Object.assign(runtime.native.Water.prototype, methods);
}

export function finishClass(runtime: Runtime): Module {
  finishMethods(runtime);
  const construct = (Bound: new () => Handle, [options = {}]: [WaterOptions?]): Handle => {
    const settings = merge(DEFAULTS, options, runtime.readFloor);
    runtime.sendSettings(settings);
    const handle = new Bound();
    if (runtime.error) throw runtime.refusal(settings);
    return handle;
  };
  return { Water: new Proxy(runtime.native.Water, { construct }) as unknown as Module['Water'] };
}
