// The Body objects of one pool, kept in step with the core's.
import { BATCH, BODY, CROSSING } from '../generated/rules.js';
import { Body, type BodyHost } from './body.js';
import type { Core } from './core.js';
import { type CrossingEvent, readCrossing } from './events.js';
import { Handles } from './handles.js';
import { exchange, native } from './module.js';
import type { Fields } from './options.js';
import { accepted } from './refusals.js';
import { type Outline, outlineIn } from './shapes.js';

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
  readonly handles = new Handles<Body>();
  /** By id, oldest first. */
  readonly bodies = this.handles.live;

  constructor(readonly core: Core) {}

  /** `make` asks the core for a body, and gives its id or 0. */
  adopt(make: () => number, outline: Outline, traits?: Fields): Body {
    let id = make();
    if (!id && this.core.reclaim()) id = make();
    const body = new Body(this, accepted(id), outline, traits);
    this.handles.add(body, native.birthOf(this.core.open(), id));
    this.changed(body);
    return body;
  }

  changed(body: Body): void {
    native.writeBody(this.core.open(), body.id);
    update(body, exchange().bodies, 0);
    this.core.changed();
  }

  forget(body: Body): void {
    this.handles.forget(body);
  }

  /** After a restore. It builds no list while the bodies are the same ones. */
  match(): void {
    const handle = this.core.open();
    let count = 0;
    let same = true;
    this.#eachRecord((id) => {
      count++;
      same &&= this.handles.has(id, native.birthOf(handle, id));
    });
    if (!same || count !== this.bodies.size) {
      const present: [number, number][] = [];
      this.#eachRecord((id) => present.push([id, native.birthOf(handle, id)]));
      this.handles.match(present, (id) => new Body(this, id, outlineIn(handle, id)));
    }
    this.read();
  }

  #eachRecord(visit: (id: number) => void): void {
    for (let total = 0, count = BATCH; count === BATCH; total += count) {
      count = native.writeBodies(this.core.open(), total);
      for (let i = 0; i < count; i++) visit(exchange().bodies[i * BODY.stride + BODY.id]);
    }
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
