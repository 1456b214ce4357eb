// The solids and vessels of one tag, and the floating elements that lie in those vessels.
import { internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';
import { Cargo, isWithin } from './cargo.js';
import { Fixture } from './fixtures.js';
import { MotionWatch } from './motion.js';
import type { Styled } from './outlines.js';
import { posesIn } from './pose.js';

export class Props {
  readonly #tag: HTMLElement;
  readonly #water: Water;
  readonly #watch: MotionWatch;
  readonly #sizes = new ResizeObserver(() => this.#measure(true));
  #fixtures: Fixture[] = [];
  #cargo: Cargo[] = [];
  /** One of them had moved when they were last measured. */
  #moving = false;

  constructor(tag: HTMLElement, water: Water) {
    this.#tag = tag;
    this.#water = water;
    this.#watch = new MotionWatch(tag, () => this.#measure(false));
    // While the water runs, they are measured before each step, so that a liquid is painted where its glass is.
    internalsOf(water).leaders.add(() => this.#measure(false));
    internalsOf(water).followers.add(() => this.#show());
  }

  get #disposed(): boolean {
    return internalsOf(this.#water).disposed;
  }

  /** Takes the tag's solids and vessels, and those of `floats` that lie in a vessel. Returns the latter. */
  update(elements: Styled[], floats: Styled[]): Element[] {
    for (const fixture of this.#fixtures) if (!elements.includes(fixture.element)) fixture.remove();
    const carry: Cargo['carry'] = (from, to) => {
      for (const cargo of this.#cargo) cargo.carry(from, to);
    };
    this.#fixtures = elements.map(
      (element) => this.#fixtures.find((each) => each.element === element) ?? new Fixture(element, this.#water, carry),
    );
    this.#measure(false);
    const vessels = this.#fixtures.filter(({ isVessel }) => isVessel);
    const kept = this.#cargo.filter(({ element }) => vessels.length && floats.includes(element));
    for (const cargo of this.#cargo) if (!kept.includes(cargo)) cargo.remove();
    const poseOf = vessels.length ? posesIn(this.#tag) : undefined;
    const liesInVessel = (float: Element): boolean =>
      vessels.some(
        ({ element, prop, standing }) =>
          prop && standing && poseOf && (element.contains(float) || isWithin(standing, poseOf(float))),
      );
    const fresh = floats.filter((float) => !kept.some(({ element }) => element === float) && liesInVessel(float));
    this.#cargo = [...kept, ...fresh.map((element) => new Cargo(element, this.#water))];
    const loose = this.#cargo.map(({ element }) => element);
    this.#sizes.disconnect();
    if (elements.length) for (const element of [this.#tag, ...elements, ...loose]) this.#sizes.observe(element);
    this.#measure(false);
    return loose;
  }

  #measure(relaid: boolean): void {
    if (this.#disposed) this.#stop();
    if (!this.#fixtures.length) return void this.#watch.stop();
    const poseOf = posesIn(this.#tag);
    this.#moving = false;
    for (const fixture of this.#fixtures) {
      const before = fixture.standing;
      fixture.follow(poseOf(fixture.element), relaid);
      this.#moving ||= fixture.standing !== before;
    }
    for (const cargo of this.#cargo) cargo.fit(poseOf(cargo.element));
    if (relaid) this.#show();
    this.#watchIfIdle();
  }

  /** Water that is asleep has no frames in which to see a move. Under reduced motion, it sleeps all through one. */
  #watchIfIdle(): void {
    if (!this.#water.asleep) this.#watch.stop();
    else if (this.#moving) this.#watch.report();
    else if (!this.#watch.started) this.#watch.start(this.#fixtures.map(({ element }) => element));
  }

  #show(): void {
    if (this.#cargo.length) {
      const poseOf = posesIn(this.#tag);
      for (const move of this.#cargo.map((cargo) => cargo.planMove(poseOf(cargo.element)))) move();
    }
    if (this.#fixtures.length) this.#watchIfIdle();
  }

  #stop(): void {
    for (const each of [...this.#fixtures.splice(0), ...this.#cargo.splice(0)]) each.remove();
    this.#sizes.disconnect();
  }
}
