// The Body objects of one pool, kept in step with the core's.
import { BATCH, BODY, BODY_SIZE, CROSSING, DEFAULT_ROCK_RADIUS, POSITION, ROCK_DENSITY } from '../generated/rules.js';
import { Body, type BodyBuild, type BodyState, type BodyTraits, PLAIN_TRAITS, type RockOptions } from './body.js';
import { checkKeys, checkNumber, isObject } from './check.js';
import type { BoundHandle, Core } from './core.js';
import { readEvent, type WaterEvent } from './events.js';

function update(body: BodyState, records: Float64Array, at: number): void {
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

  dropRock(x: number, y: number, size: number | RockOptions): Body {
    const options = isObject(size) ? size : { radius: size };
    checkKeys('dropRock', options, ['radius', 'collide']);
    const { radius = DEFAULT_ROCK_RADIUS, collide = false } = options;
    const handle = this.core.open();
    checkNumber('radius', radius, BODY_SIZE);
    checkNumber('x', x, POSITION);
    checkNumber('y', y, POSITION);
    if (collide !== false) return this.core.fullFor('collide').fleet.dropCollidingRock(x, y, radius, collide);
    return this.adopt(() => this.core.native.dropRock(handle, x, y, radius), radius);
  }

  /** The small build's bodies are all rocks. */
  protected buildOf(_id: number, radius = 0): BodyBuild {
    return { shape: 'rock', radius, points: [], density: ROCK_DENSITY, mass: ROCK_DENSITY * Math.PI * radius ** 2 };
  }

  /** `make` asks the core for a body, and gives its id or 0. */
  protected adopt(make: () => number, radius?: number): Body {
    const id = this.core.runtime.accepted(make());
    const body = new Body(this, id, this.buildOf(id, radius));
    this.remember(body);
    this.changed(body);
    return body;
  }

  protected remember(body: Body): void {
    this.bodies.set(body.id, body);
  }

  forget(body: Body): void {
    this.bodies.delete(body.id);
    Body.stateOf(body).removed = true;
  }

  traitsOf(_body: Body): Required<BodyTraits> {
    return PLAIN_TRAITS;
  }

  capacityOf(_body: Body): number {
    return 0;
  }

  /** The pool, for a call about one of its bodies. */
  protected open(body: Body): BoundHandle {
    const handle = this.core.open();
    if (body.removed) throw new Error('springwater: this body has been removed');
    return handle;
  }

  protected changed(body: Body): void {
    this.core.native.writeBody(this.core.open(), body.id);
    update(Body.stateOf(body), this.core.runtime.exchange().bodies, 0);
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
        update(Body.stateOf(this.bodies.get(records[at + BODY.id]) as Body), records, at);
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
