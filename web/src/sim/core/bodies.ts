// The Body objects of one water, kept in step with the core's. This class has rocks only: `FullBodySet` has the rest.
import {
  BATCH,
  BODY,
  BODY_SIZE,
  CROSSING,
  DEFAULT_ROCK_RADIUS,
  POSITION,
  ROCK_DENSITY,
} from '../../generated/rules.js';
import {
  Body,
  type BodyBuild,
  type BodyOwner,
  type BodyState,
  type BodyTraits,
  PLAIN_TRAITS,
  type RockOptions,
} from '../body.js';
import { checkKeys, checkNumber, checkType, isObject } from '../check.js';
import { readEvent, type WaterEvent } from '../events.js';
import type { Frame } from '../frame.js';
import { lacks } from '../lacks.js';
import type { Connection } from '../wasm/connection.js';
import type { Handle, SharedNative } from '../wasm/native.js';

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

export class BodySet<Native extends SharedNative = SharedNative> implements BodyOwner {
  /** The bodies in the water by id, oldest first. */
  readonly live = new Map<number, Body>();

  constructor(protected readonly connection: Connection<Native>) {}

  get frame(): Frame {
    return this.connection.frame;
  }

  dropRock(x: number, y: number, size: number | RockOptions): Body {
    const options = isObject(size) ? size : { radius: size };
    checkKeys('dropRock', options, ['radius', 'collide']);
    const { radius = DEFAULT_ROCK_RADIUS, collide = false } = options;
    this.connection.open();
    checkNumber('radius', radius, BODY_SIZE);
    checkNumber('x', x, POSITION);
    checkNumber('y', y, POSITION);
    checkType('collide', collide, 'boolean');
    const place = this.frame.toUpright.point(x, y);
    if (collide) return this.dropCollidingRock(place.x, place.y, radius);
    return this.adopt(() => this.connection.native.dropRock(this.connection.open(), place.x, place.y, radius), radius);
  }

  protected dropCollidingRock(_x: number, _y: number, _radius: number): Body {
    return lacks('collide');
  }

  /** The small build's bodies are all rocks. */
  protected buildOf(_id: number, radius = 0): BodyBuild {
    return { shape: 'rock', radius, points: [], density: ROCK_DENSITY, mass: ROCK_DENSITY * Math.PI * radius ** 2 };
  }

  /** `make` asks the core for a body, and gives its id or 0. */
  protected adopt(make: () => number, radius?: number): Body {
    const id = this.connection.runtime.accepted(make());
    const body = new Body(this, id, this.buildOf(id, radius));
    this.remember(body);
    this.changed(body);
    return body;
  }

  protected remember(body: Body): void {
    this.live.set(body.id, body);
  }

  forgetAll(): void {
    for (const body of [...this.live.values()]) this.forget(body);
  }

  protected forget(body: Body): void {
    this.live.delete(body.id);
    Body.stateOf(body).removed = true;
  }

  traitsOf(_body: Body): Required<BodyTraits> {
    return PLAIN_TRAITS;
  }

  capacityOf(_body: Body): number {
    return 0;
  }

  set(_body: Body, name: string, _value: unknown): void {
    lacks(`setting ${name}`);
  }

  applyImpulse(_body: Body, _x: number, _y: number): void {
    lacks('applyImpulse');
  }

  moveTo(_body: Body, _x: number, _y: number): void {
    lacks('moveTo');
  }

  /** The water's handle, for a call about one of its bodies. */
  protected open(body: Body): Handle {
    const handle = this.connection.open();
    if (body.removed) throw new Error('springwater: this body has been removed');
    return handle;
  }

  protected changed(body: Body): void {
    this.connection.native.writeBody(this.connection.open(), body.id);
    update(Body.stateOf(body), this.connection.runtime.exchange().bodies, 0);
    this.connection.changed();
  }

  remove(body: Body): void {
    this.connection.native.removeBody(this.open(body), body.id);
    this.forget(body);
    this.connection.changed();
  }

  /** Updates the bodies that have moved, and lets go of the rocks that have faded. */
  read(): void {
    const handle = this.connection.open();
    const { bodies: records } = this.connection.runtime.exchange();
    for (let total = 0, count = BATCH; count === BATCH; total += count) {
      count = this.connection.native.writeBodies(handle, total);
      for (let at = 0; at < count * BODY.stride; at += BODY.stride)
        update(Body.stateOf(this.live.get(records[at + BODY.id]) as Body), records, at);
    }
    if (this.connection.native.bodyCount(handle) === this.live.size) return;
    for (const body of this.live.values()) {
      this.connection.native.writeBody(handle, body.id);
      if (!records[BODY.id]) this.forget(body);
    }
  }

  /** The events of the last step. Call this before `read`, which drops a rock that crossed and faded within that step. */
  events(): WaterEvent<Body>[] {
    const { crossings: records } = this.connection.runtime.exchange();
    const events: WaterEvent<Body>[] = [];
    for (let count = BATCH; count === BATCH; ) {
      count = this.connection.native.writeEvents(this.connection.open(), events.length);
      for (let at = 0; at < count * CROSSING.stride; at += CROSSING.stride)
        events.push(readEvent(this.live.get(records[at + CROSSING.body]), records, at, this.connection.liquidNames));
    }
    for (const event of events) Object.assign(event, this.frame.fromUpright.point(event.x, event.y));
    return events;
  }
}
