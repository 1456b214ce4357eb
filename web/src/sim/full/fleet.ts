// Bodies of any shape, which can be steered, and which a snapshot can bring back.
import { BATCH, BODY, POSITION, ROCK_DENSITY } from '../../generated/rules.js';
import { Body, type BodyBuild, type BodyTraits } from '../body.js';
import { checkNumber } from '../check.js';
import { Fleet } from '../fleet.js';
import type { FullCore } from './core.js';
import { Handles } from './handles.js';
import { native, runtime } from './module.js';
import { type BodyOptions, buildIn, buildOf, circle, describeBody } from './shapes.js';
import { DEFAULT_TRAITS, decodeTraits, encodeTraits, type Fields } from './traits.js';

export class FullFleet extends Fleet {
  declare readonly core: FullCore;
  readonly handles = new Handles<Body>(this.bodies);
  /** As last seen, for when a body has been removed. */
  readonly #traits = new WeakMap<Body, Fields>();

  addBody(options: BodyOptions): Body {
    const { build, part, start } = describeBody(options);
    const body = this.adopt(() => native.addBody(this.core.open(), part, start), build);
    this.#traits.set(body, start);
    return body;
  }

  protected override rockOf(radius: number): BodyBuild {
    return buildOf('rock', circle(radius), ROCK_DENSITY);
  }

  protected override adopt(make: () => number, build: BodyBuild): Body {
    return super.adopt(() => make() || (this.core.reclaim() ? make() : 0), build);
  }

  protected override remember(body: Body): void {
    this.handles.add(body, native.fingerprintOf(this.core.open(), body.id));
  }

  override forget(body: Body): void {
    this.handles.forget(body);
  }

  override traitsOf(body: Body): BodyTraits {
    if (!body.removed) this.#traits.set(body, native.factsOf(this.open(body), body.id));
    return decodeTraits(this.#traits.get(body) ?? DEFAULT_TRAITS);
  }

  setTrait(body: Body, name: keyof BodyTraits, value: unknown): void {
    const change = encodeTraits({ [name]: value ?? null });
    const traits = { ...native.factsOf(this.open(body), body.id), ...change };
    native.setTraits(this.open(body), body.id, traits);
    this.#traits.set(body, traits);
    this.changed(body);
  }

  applyImpulse(body: Body, x: number, y: number, atX?: number, atY?: number): void {
    const handle = this.open(body);
    const impulse = [checkNumber('x', x), checkNumber('y', y)] as const;
    const central = atX === undefined && atY === undefined;
    const [pointX, pointY] = central
      ? [Number.NaN, Number.NaN]
      : [checkNumber('atX', atX, POSITION), checkNumber('atY', atY, POSITION)];
    native.applyImpulse(handle, body.id, ...impulse, pointX, pointY);
    this.changed(body);
  }

  moveTo(body: Body, x: number, y: number, angle?: number): void {
    const turn = angle === undefined ? Number.NaN : checkNumber('angle', angle);
    native.moveBody(this.open(body), body.id, checkNumber('x', x, POSITION), checkNumber('y', y, POSITION), turn);
    this.changed(body);
  }

  /** After a restore. It builds no list while the bodies are the same ones. */
  match(): void {
    const handle = this.core.open();
    let count = 0;
    let same = true;
    this.#eachRecord((id) => {
      count++;
      same &&= this.handles.has(id, native.fingerprintOf(handle, id));
    });
    if (!same || count !== this.bodies.size) {
      const present: [number, number][] = [];
      this.#eachRecord((id) => present.push([id, native.fingerprintOf(handle, id)]));
      this.handles.match(present, (id) => new Body(this, id, buildIn(handle, id)));
    }
    this.read();
  }

  #eachRecord(visit: (id: number) => void): void {
    for (let total = 0, count = BATCH; count === BATCH; total += count) {
      count = native.writeBodies(this.core.open(), total);
      for (let i = 0; i < count; i++) visit(runtime.exchange().bodies[i * BODY.stride + BODY.id]);
    }
  }
}
