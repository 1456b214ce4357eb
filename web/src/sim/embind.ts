// Finishes the class that cpp/bindings/module.cpp binds. Embind knows no default arguments, turns a wrong type into
// NaN, and cannot safely throw from C++. So each method gets its defaults, checks and errors here.
import { DEFAULT_SPLASH_RADIUS, TICK } from '../generated/rules.js';
import { checkNumber, NOT_NEGATIVE } from './check.js';
import { type CurveOptions, CurveReader, checkCurve } from './curve.js';
import { type Handle, native, startModule } from './module.js';
import { DEFAULTS, decode, encode, merge, type WaterOptions, type WaterSettings } from './options.js';
import { refusal } from './refusals.js';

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

/** The bound `configure`, for a caller that has merged the options itself. */
export let applySettings: (handle: Handle, settings: WaterSettings) => void;

/** The bound `step`, for a caller that has made its checks itself. */
export let boundStep: Handle['step'];

const floorOf = ({ floor }: WaterSettings): Float64Array => Float64Array.from(floor ?? []);

export const settingsOf = (handle: Handle): WaterSettings => decode(native.optionsOf(handle), native.floorOf(handle));

function live(handle: Handle): Handle {
  if (handle.isDeleted()) throw new Error('springwater: this water has been deleted');
  return handle;
}

function finishMethods(prototype: Handle): void {
  const { configure, step, splash, getCurvePoints, surfaceAt } = prototype;
  const curves = new CurveReader();
  boundStep = step;
  applySettings = (handle, settings) => {
    const fields = encode(settings);
    if (!configure.call(live(handle), fields, floorOf(settings))) throw refusal(settings);
  };
  const methods: Pick<Water, 'configure' | 'step' | 'splash' | 'getCurvePoints' | 'surfaceAt'> & ThisType<Handle> = {
    configure(options) {
      applySettings(this, merge(settingsOf(live(this)), options));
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
      return into === undefined ? getCurvePoints.apply(live(this), checked) : curves.read(live(this), checked, into);
    },
    surfaceAt(x) {
      return surfaceAt.call(live(this), checkNumber('x', x));
    },
  };
  Object.assign(prototype, methods);
}

function finishClass(): Module {
  finishMethods(native.Water.prototype);
  const construct = (Bound: typeof native.Water, [options = {}]: [WaterOptions?]): Handle => {
    const settings = merge(DEFAULTS, options);
    const handle = new Bound(encode(settings), floorOf(settings));
    if (native.refusal()) throw refusal(settings);
    return handle;
  };
  return { Water: new Proxy(native.Water, { construct }) as unknown as Module['Water'] };
}

let loading: Promise<Module> | undefined;

/** Loads the WebAssembly module, which is inlined: nothing is fetched. Every call gives the same one. */
export function loadModule(): Promise<Module> {
  loading ??= startModule().then(finishClass);
  return loading;
}
