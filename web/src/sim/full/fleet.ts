// Bodies of any shape, which can be steered, and which a snapshot can bring back.
import { BATCH, BODY, DENSITY, POSITION } from '../../generated/rules.js';
import { Body, type BodyBuild, type BodyTraits, TRAIT_NAMES } from '../body.js';
import { checkNumber, checkType } from '../check.js';
import { Fleet } from '../fleet.js';
import type { FullCore } from './core.js';
import { Handles } from './handles.js';
import { native, runtime } from './module.js';
import { type Fields, factsOf, sendFacts, sendParts } from './records.js';
import { type BodyOptions, buildIn, describeBody } from './shapes.js';
import { checkContents, checkHollow, DEFAULT_TRAITS, decodeTraits, encodeTraits } from './traits.js';

export class FullFleet extends Fleet {
  declare readonly core: FullCore;
  readonly handles = new Handles<Body>(Body.stateOf, this.bodies);
  /** As last seen, for when a body has been removed. */
  readonly #traits = new WeakMap<Body, Fields>();
  /** The read-only fields that have been written to. */
  readonly #warnedOf = new Set<string>();

  addBody(options: BodyOptions): Body {
    const { part, start } = describeBody(options);
    const body = this.adopt(() => {
      sendParts([part]);
      sendFacts(start);
      return native.addBody(this.core.open());
    });
    this.#traits.set(body, start);
    return body;
  }

  dropCollidingRock(x: number, y: number, radius: number, collide: boolean): Body {
    checkType('collide', collide, 'boolean');
    const rock = this.adopt(() => native.dropCollidingRock(this.core.open(), x, y, radius));
    this.#traits.set(rock, { ...DEFAULT_TRAITS, collide: 1 });
    return rock;
  }

  /** It is read from the core, as after a restore, so that it is the same in every pool. */
  protected override buildOf(id: number): BodyBuild {
    return buildIn(this.core.open(), id);
  }

  protected override adopt(make: () => number): Body {
    return super.adopt(() => make() || (this.core.reclaim() ? make() : 0));
  }

  protected override remember(body: Body): void {
    this.handles.add(body, native.fingerprintOf(this.core.open(), body.id));
  }

  override remove(body: Body): void {
    // Its contents change by themselves, so they are read a last time.
    this.traitsOf(body);
    super.remove(body);
  }

  override forget(body: Body): void {
    this.handles.forget(body);
  }

  override traitsOf(body: Body): Required<BodyTraits> {
    if (!body.removed) this.#traits.set(body, factsOf(this.open(body), body.id));
    return decodeTraits(this.#traits.get(body) ?? DEFAULT_TRAITS);
  }

  override capacityOf(body: Body): number {
    this.traitsOf(body);
    return this.#traits.get(body)?.capacity ?? 0;
  }

  /** A write to any of a body's fields. */
  set(body: Body, name: string, value: unknown): void {
    if (name === 'density') this.#setDensity(body, value);
    else if (name === 'contents') this.#setTrait(body, name, Math.max(checkNumber(name, value), 0));
    else if ((TRAIT_NAMES as string[]).includes(name)) this.#setTrait(body, name, value);
    else if (!this.#warnedOf.has(name)) {
      // Released programs may write to a read-only field, so it must not throw.
      this.#warnedOf.add(name);
      console.warn(`springwater: a body's ${name} is read-only; use moveTo, applyImpulse or density`);
    }
  }

  #setDensity(body: Body, density: unknown): void {
    native.setDensity(this.open(body), body.id, checkNumber('density', density, DENSITY));
    this.#weigh(body);
    this.changed(body);
  }

  #weigh(body: Body): void {
    const state = Body.stateOf(body);
    state.density = native.densityOf(this.open(body), state.id);
    state.mass = native.massOf(this.open(body), state.id);
  }

  #setTrait(body: Body, name: string, value: unknown): void {
    const change = encodeTraits({ [name]: value ?? null });
    const traits = { ...factsOf(this.open(body), body.id), ...change };
    if (name === 'contents') {
      checkContents(traits);
      native.setContents(this.open(body), body.id, traits.contents);
    } else {
      checkHollow(change, body.points);
      sendFacts(traits);
      native.setTraits(this.open(body), body.id);
    }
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
    for (const body of this.bodies.values()) this.#weigh(body);
    this.read();
  }

  #eachRecord(visit: (id: number) => void): void {
    for (let total = 0, count = BATCH; count === BATCH; total += count) {
      count = native.writeBodies(this.core.open(), total);
      for (let i = 0; i < count; i++) visit(runtime.exchange().bodies[i * BODY.stride + BODY.id]);
    }
  }
}
