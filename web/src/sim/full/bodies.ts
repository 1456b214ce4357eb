// Bodies of any shape, which can be steered, and which a snapshot can bring back.
import { BATCH, BODY, DENSITY, POSITION } from '../../generated/rules.js';
import { Body, type BodyBuild, type BodyTraits } from '../body.js';
import { checkNumber } from '../check.js';
import { BodySet } from '../core/bodies.js';
import type { Frame, Motion } from '../frame.js';
import type { FullNative } from '../wasm/native.js';
import type { EngineLinks } from './guests.js';
import { type Hollow, hollowsIn } from './hollows.js';
import { type Fields, type FullConnection, factsOf, sendFacts, sendParts } from './records.js';
import { Registry } from './registry.js';
import { type BodyOptions, describeBody, readBuild } from './shapes.js';
import { checkContents, checkHollow, DEFAULT_TRAITS, decodeTraits, encodeTraits } from './traits.js';

export class FullBodySet extends BodySet<FullNative> {
  readonly registry = new Registry<Body>(Body.stateOf, this.live);
  /** Each body's traits as last seen, which it keeps once it has been removed. */
  readonly #traits = new WeakMap<Body, Fields>();
  /** Where each kinematic body was last sent, in the vessel's frame. */
  #goals = new WeakMap<Body, Motion>();

  constructor(
    connection: FullConnection,
    private readonly links: EngineLinks,
  ) {
    super(connection);
  }

  addBody(options: BodyOptions): Body {
    const { part, start } = describeBody(options);
    const body = this.adopt(() => {
      sendParts(this.connection, [part]);
      sendFacts(this.connection, { ...start, ...this.frame.toUpright.motion(start as Fields & Motion) });
      return this.connection.native.addBody(this.connection.open());
    });
    this.#traits.set(body, start);
    return body;
  }

  protected override dropCollidingRock(x: number, y: number, radius: number): Body {
    const rock = this.adopt(() => this.connection.native.dropCollidingRock(this.connection.open(), x, y, radius));
    this.#traits.set(rock, { ...DEFAULT_TRAITS, collide: 1 });
    return rock;
  }

  /** Read from the core, so that a new body and a restored one have the same fields. */
  protected override buildOf(id: number): BodyBuild {
    return readBuild(this.connection, id);
  }

  protected override adopt(make: () => number): Body {
    return super.adopt(() => make() || (this.links.reclaim() ? make() : 0));
  }

  protected override remember(body: Body): void {
    this.registry.add(body, this.connection.native.fingerprintOf(this.connection.open(), body.id));
  }

  override remove(body: Body): void {
    // Its contents change by themselves, so they are read a last time.
    this.traitsOf(body);
    super.remove(body);
  }

  protected override forget(body: Body): void {
    this.registry.forget(body);
  }

  override traitsOf(body: Body): Required<BodyTraits> {
    if (!body.removed) this.#traits.set(body, factsOf(this.connection, body.id));
    return decodeTraits(this.#traits.get(body) ?? DEFAULT_TRAITS);
  }

  override capacityOf(body: Body): number {
    this.traitsOf(body);
    return this.#traits.get(body)?.capacity ?? 0;
  }

  hollows(): Hollow[] {
    return hollowsIn(this.connection, this.live.values());
  }

  override set(body: Body, name: string, value: unknown): void {
    if (name === 'density') this.#setDensity(body, value);
    else if (name === 'vx' || name === 'vy' || name === 'spin')
      this.#setVelocity(body, { [name]: checkNumber(name, value) });
    else this.#setTrait(body, name, name === 'contents' ? Math.max(checkNumber(name, value), 0) : value);
  }

  #setDensity(body: Body, density: unknown): void {
    this.connection.native.setDensity(this.open(body), body.id, checkNumber('density', density, DENSITY));
    this.#readMass(body);
    this.changed(body);
  }

  #setVelocity(body: Body, { vx = body.vx, vy = body.vy, spin = body.spin }: Record<string, number>): void {
    const velocity = this.frame.toUpright.vector(vx, vy);
    this.connection.native.setVelocity(this.open(body), body.id, velocity.x, velocity.y, spin);
    this.changed(body);
  }

  #readMass(body: Body): void {
    const state = Body.stateOf(body);
    state.density = this.connection.native.densityOf(this.open(body), state.id);
    state.mass = this.connection.native.massOf(this.open(body), state.id);
  }

  #setTrait(body: Body, name: string, value: unknown): void {
    const change = encodeTraits({ [name]: value ?? null });
    const handle = this.open(body);
    const traits = { ...factsOf(this.connection, body.id), ...change };
    if (name === 'contents') {
      checkContents(traits);
      this.connection.native.setContents(handle, body.id, traits.contents);
    } else {
      checkHollow(change, body.points);
      sendFacts(this.connection, traits);
      this.connection.native.setTraits(handle, body.id);
    }
    this.#traits.set(body, traits);
    if (name === 'kinematic') this.#goals.delete(body);
    this.changed(body);
  }

  override applyImpulse(body: Body, x: number, y: number, atX?: number, atY?: number): void {
    const handle = this.open(body);
    const { toUpright } = this.frame;
    const impulse = toUpright.vector(checkNumber('x', x), checkNumber('y', y));
    const central = atX === undefined && atY === undefined;
    const at = central
      ? { x: Number.NaN, y: Number.NaN }
      : toUpright.point(checkNumber('atX', atX, POSITION), checkNumber('atY', atY, POSITION));
    this.connection.native.applyImpulse(handle, body.id, impulse.x, impulse.y, at.x, at.y);
    this.changed(body);
  }

  override moveTo(body: Body, x: number, y: number, angle?: number): void {
    const turn = angle === undefined ? Number.NaN : checkNumber('angle', angle);
    const handle = this.open(body);
    const goal = { x: checkNumber('x', x, POSITION), y: checkNumber('y', y, POSITION), angle: turn, vx: 0, vy: 0 };
    const upright = this.frame.toUpright.motion(goal);
    this.connection.native.moveBody(handle, body.id, upright.x, upright.y, upright.angle);
    this.#goals.set(body, { ...goal, angle: angle ?? this.#goals.get(body)?.angle ?? body.angle });
    this.changed(body);
  }

  /** Sends each kinematic body to the place that it had in the frame `before`. */
  carry(before: Frame): void {
    for (const body of this.live.values()) {
      if (!body.kinematic) continue;
      const { x, y, angle } = this.#goals.get(body) ?? before.fromUpright.motion(Body.stateOf(body));
      this.moveTo(body, x, y, angle);
    }
  }

  /** Matches the objects to the core's bodies after a restore. It builds no list while the bodies are the same ones. */
  match(): void {
    const handle = this.connection.open();
    let count = 0;
    let same = true;
    this.#goals = new WeakMap();
    this.#eachRecord((id) => {
      count++;
      same &&= this.registry.has(id, this.connection.native.fingerprintOf(handle, id));
    });
    if (!same || count !== this.live.size) {
      const present: [number, number][] = [];
      this.#eachRecord((id) => present.push([id, this.connection.native.fingerprintOf(handle, id)]));
      this.registry.match(present, (id) => new Body(this, id, this.buildOf(id)));
    }
    for (const body of this.live.values()) this.#readMass(body);
  }

  #eachRecord(visit: (id: number) => void): void {
    for (let total = 0, count = BATCH; count === BATCH; total += count) {
      count = this.connection.native.writeBodies(this.connection.open(), total);
      for (let i = 0; i < count; i++) visit(this.connection.runtime.exchange().bodies[i * BODY.stride + BODY.id]);
    }
  }
}
