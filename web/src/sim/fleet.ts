// The Body objects of one pool, kept in step with the core's.
import { BATCH, BODY, CROSSING } from '../generated/rules.js';
import { Body, type BodyHost } from './body.js';
import type { Core } from './core.js';
import { type CrossingEvent, readCrossing } from './events.js';
import { exchange, native } from './module.js';
import { accepted } from './refusals.js';
import type { Outline } from './shapes.js';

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

export class Fleet implements BodyHost {
  /** By id, oldest first. */
  readonly bodies = new Map<number, Body>();

  constructor(readonly core: Core) {}

  /** `make` asks the core for a body, and gives its id or 0. */
  adopt(make: () => number, outline: Outline): Body {
    let id = make();
    if (!id && this.core.reclaim()) id = make();
    const body = new Body(this, accepted(id), outline);
    this.bodies.set(id, body);
    this.changed(body);
    return body;
  }

  changed(body: Body): void {
    native.writeBody(this.core.open(), body.id);
    update(body, exchange().bodies, 0);
    this.core.changed();
  }

  forget(body: Body): void {
    this.bodies.delete(body.id);
    (body as Writable<Body>).removed = true;
  }

  /** Updates every body, and lets go of the rocks that have faded. */
  read(): void {
    const handle = this.core.open();
    const { bodies: records } = exchange();
    let total = 0;
    for (let count = BATCH; count === BATCH; total += count) {
      count = native.writeBodies(handle, total);
      for (let at = 0; at < count * BODY.stride; at += BODY.stride)
        update(this.bodies.get(records[at + BODY.id]) as Body, records, at);
    }
    if (total === this.bodies.size) return;
    for (const body of this.bodies.values()) {
      native.writeBody(handle, body.id);
      if (!records[BODY.id]) this.forget(body);
    }
  }

  /** Those of the last step. Call it before `read`, which drops a rock that crossed and faded within that step. */
  crossings(): CrossingEvent<Body>[] {
    const { crossings: records } = exchange();
    const events: CrossingEvent<Body>[] = [];
    for (let count = BATCH; count === BATCH; ) {
      count = native.writeCrossings(this.core.open(), events.length);
      for (let at = 0; at < count * CROSSING.stride; at += CROSSING.stride)
        events.push(readCrossing(this.bodies.get(records[at + CROSSING.body]) as Body, records, at));
    }
    return events;
  }
}
