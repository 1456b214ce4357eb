// One pool's embind object, and the JavaScript state that mirrors it.
import { BODY_STRIDE } from '../generated/rules.js';
import { Body } from './body.js';
import { exchange, type Pool } from './module.js';
import { DEFAULTS, encode, type WaterSettings } from './options.js';
import { refusal } from './refusals.js';
import type { Outline } from './shapes.js';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Under this key a Water gives its Core to the canvas and the adapters, also those of another copy of the library. */
export const CORE: unique symbol = Symbol.for('springwater');

const forgotten = new FinalizationRegistry<Pool>((pool) => pool.delete());

function update(body: Writable<Body>, numbers: Float64Array, at: number): void {
  body.x = numbers[at + 1];
  body.y = numbers[at + 2];
  body.angle = numbers[at + 3];
  body.vx = numbers[at + 4];
  body.vy = numbers[at + 5];
  body.spin = numbers[at + 6];
  body.submerged = numbers[at + 7];
  body.opacity = numbers[at + 8];
}

export class Core {
  pool: Pool | null;
  settings: Readonly<WaterSettings> = DEFAULTS;
  nodes = 0;
  asleep = true;
  /** In order of id, as in C++. */
  readonly bodies: Writable<Body>[] = [];
  /** Told of any change but a step. */
  watcher: (() => void) | undefined;

  constructor(pool: Pool) {
    this.pool = pool;
    forgotten.register(this, pool, this);
  }

  open(): Pool {
    if (!this.pool) throw new Error('springwater: this water has been disposed');
    return this.pool;
  }

  /** The exchange of this pool's own module. */
  numbers(): Float64Array {
    return exchange().numbers;
  }

  configure(settings: WaterSettings): void {
    const pool = this.open();
    exchange().numbers.set(encode(settings));
    const code = pool.configure();
    if (code) throw refusal(code, settings);
    this.settings = settings;
    this.nodes = pool.nodes();
    this.readBodies();
    this.changed();
  }

  changed(): void {
    this.asleep = !this.pool || this.pool.asleep() > 0;
    this.watcher?.();
  }

  /** Takes the result of a call that makes a body. */
  adopt(idOrCode: number, outline: Outline): Body {
    if (idOrCode < 0) throw refusal(-idOrCode, this.settings);
    const body = new Body(this, idOrCode, outline);
    this.bodies.push(body);
    this.bodyChanged(body);
    return body;
  }

  bodyChanged(body: Body): void {
    this.open().readBodies(this.bodies.lastIndexOf(body), 1);
    update(body, exchange().numbers, 0);
    this.changed();
  }

  bodyRemoved(body: Writable<Body>): void {
    this.bodies.splice(this.bodies.indexOf(body), 1);
    body.removed = true;
    this.changed();
  }

  /** Updates every body, and lets go of the rocks that have faded. */
  readBodies(): void {
    const { bodies } = this;
    const count = this.open().readBodies(0, bodies.length);
    const { numbers } = exchange();
    let kept = 0;
    for (const body of bodies) {
      body.removed = kept === count || numbers[kept * BODY_STRIDE] !== body.id;
      if (body.removed) continue;
      update(body, numbers, kept * BODY_STRIDE);
      bodies[kept++] = body;
    }
    bodies.length = kept;
  }

  /** The swell's heights at `count` evenly spaced places. Valid until the next call on any pool. */
  readSwell(from: number, spacing: number, count: number): Float64Array {
    this.open().readSwell(from, spacing, count);
    return exchange().numbers;
  }

  dispose(): void {
    forgotten.unregister(this);
    this.pool?.delete();
    this.pool = null;
    for (const body of this.bodies.splice(0)) body.removed = true;
    this.changed();
  }
}
