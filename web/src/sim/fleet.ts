// The Body objects of one pool, kept in step with the core's.
import { BATCH, BODY, BODY_SIZE, CROSSING, POSITION, ROCK_DENSITY } from '../generated/rules.js';
import { Body, type BodyBuild, type BodyTraits, PLAIN_TRAITS } from './body.js';
import { checkNumber } from './check.js';
import type { BoundHandle, Core } from './core.js';
import { readEvent, type WaterEvent } from './events.js';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

function update(body: Writable<Body>, records: Float64Array, at: number): void {
  body.x = records[at + BODY.x];
  body.y = records[at + BODY.y];
  body.angle = records[at + BODY.angle];
  body.vx = records[at + BODY.vx];
  body.vy = records[at + BODY.vy];
  body.spin = records[at + BODY.spin];
  body.submerged = records[at + BODY.submerged];
  body.opacity = records[at + BODY.opacity];
}

export class Fleet {
  /** By id, oldest first. */
  readonly bodies = new Map<number, Body>();

  constructor(readonly core: Core) {}

  dropRock(x: number, y: number, radius: number): Body {
    const handle = this.core.open();
    const build = this.rockOf(checkNumber('radius', radius, BODY_SIZE));
    const place = [checkNumber('x', x, POSITION), checkNumber('y', y, POSITION)] as const;
    return this.adopt(() => this.core.native.dropRock(handle, ...place, radius), build);
  }

  protected rockOf(radius: number): BodyBuild {
    return { shape: 'rock', radius, points: [], density: ROCK_DENSITY, mass: ROCK_DENSITY * Math.PI * radius ** 2 };
  }

  /** `make` asks the core for a body, and gives its id or 0. */
  protected adopt(make: () => number, build: BodyBuild): Body {
    const body = new Body(this, this.core.runtime.accepted(make()), build);
    this.remember(body);
    this.changed(body);
    return body;
  }

  protected remember(body: Body): void {
    this.bodies.set(body.id, body);
  }

  forget(body: Body): void {
    this.bodies.delete(body.id);
    (body as Writable<Body>).removed = true;
  }

  traitsOf(_body: Body): BodyTraits {
    return PLAIN_TRAITS;
  }

  /** The pool, for a call about one of its bodies. */
  protected open(body: Body): BoundHandle {
    const handle = this.core.open();
    if (body.removed) throw new Error('springwater: this body has been removed');
    return handle;
  }

  protected changed(body: Body): void {
    this.core.native.writeBody(this.core.open(), body.id);
    update(body, this.core.runtime.exchange().bodies, 0);
    this.core.changed();
  }

  remove(body: Body): void {
    this.core.native.removeBody(this.open(body), body.id);
    this.forget(body);
    this.core.changed();
  }

  /** Updates every body, and lets go of the rocks that have faded. */
  read(): void {
    const handle = this.core.open();
    const { bodies: records } = this.core.runtime.exchange();
    let total = 0;
    for (let count = BATCH; count === BATCH; total += count) {
      count = this.core.native.writeBodies(handle, total);
      for (let at = 0; at < count * BODY.stride; at += BODY.stride)
        update(this.bodies.get(records[at + BODY.id]) as Body, records, at);
    }
    if (total === this.bodies.size) return;
    for (const body of this.bodies.values()) {
      this.core.native.writeBody(handle, body.id);
      if (!records[BODY.id]) this.forget(body);
    }
  }

  /** Those of the last step. Call it before `read`, which drops a rock that crossed and faded within that step. */
  events(): WaterEvent<Body>[] {
    const { crossings: records } = this.core.runtime.exchange();
    const events: WaterEvent<Body>[] = [];
    for (let count = BATCH; count === BATCH; ) {
      count = this.core.native.writeEvents(this.core.open(), events.length);
      for (let at = 0; at < count * CROSSING.stride; at += CROSSING.stride)
        events.push(readEvent(this.bodies.get(records[at + CROSSING.body]), records, at));
    }
    return events;
  }
}
