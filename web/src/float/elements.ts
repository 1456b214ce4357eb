// The floating elements of one tag. Each has an unseen body, anchored at its place in the layout.
import type { SpringWaterElement } from '../element/types.js';
import { builds } from '../mount/build.js';
import type { Body } from '../sim/body.js';
import { internalsOf } from '../sim/internals.js';
import type { Water } from '../sim/water.js';
import { setBodyOf } from './body-of.js';
import { Lettering } from './letters.js';
import { Props } from './props.js';

const DENSITY = 0.32;
const WAKE = 0.25;
/** The limit on sideways drift, in the element's own widths and in px. It keeps letters in order. */
const [DRIFT, MAX_DRIFT] = [0.3, 24];
const MAX_LEAN = 0.4; // rad
const MAX_FLOATS = 400;
/** Offsets are rounded, so neighbours may seem to overlap by this many px. Bodies are that much narrower. */
const ROUNDING = 1;

interface Place {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Float extends Place {
  element: HTMLElement;
  body: Body;
  /** How many px it rides above its body, because other lines lie under it in the layout. */
  raised: number;
}

/** The element's centre and size in the tag. Offsets are used because they ignore transforms. */
function placeOf(element: HTMLElement, tag: HTMLElement): Place {
  // An <svg> has no offsets.
  if (element.offsetWidth === undefined) {
    element.style.translate = element.style.rotate = '';
    const [{ x, y, width, height }, box] = [element.getBoundingClientRect(), tag.getBoundingClientRect()];
    return { x: x - box.x + width / 2, y: y - box.y + height / 2, width, height };
  }
  const offset = (from: HTMLElement | null): number[] => {
    let [x, y] = [0, 0];
    for (let node = from; node; node = node.offsetParent as HTMLElement | null) {
      x += node.offsetLeft + (node === element ? 0 : node.clientLeft);
      y += node.offsetTop + (node === element ? 0 : node.clientTop);
    }
    return [x, y];
  };
  const [[x, y], [left, top]] = [offset(element), offset(tag)];
  const [width, height] = [element.offsetWidth, element.offsetHeight];
  return { x: x - left + width / 2, y: y - top + height / 2, width, height };
}

const overlap = (a: Place, b: Place): boolean => Math.abs(a.x - b.x) < (a.width + b.width) / 2 - ROUNDING;

const softLimit = (value: number, limit: number): number => limit * Math.tanh(value / limit);

/** The sideways drift of each element in a line, px. It follows the body, but never overlaps a neighbour. */
function driftsOf(line: Float[]): number[] {
  const drifts = line.map(({ body, x, width }) => softLimit(body.x - x, Math.min(DRIFT * width, MAX_DRIFT)));
  const room = (i: number): number => Math.max(line[i].x - line[i - 1].x - (line[i].width + line[i - 1].width) / 2, 0);
  // Overlaps are resolved once to the right and once to the left. The mean favours neither side.
  const [right, left] = [[...drifts], [...drifts]];
  for (let i = 1; i < line.length; i++) right[i] = Math.max(right[i], right[i - 1] - room(i));
  for (let i = line.length - 1; i > 0; i--) left[i - 1] = Math.min(left[i - 1], left[i] + room(i));
  return right.map((drift, i) => (drift + left[i]) / 2);
}

/** Groups the floats into lines of text, each sorted from left to right. */
function linesOf(floats: Float[]): Float[][] {
  const lines: Float[][] = [];
  for (const float of [...floats].sort((a, b) => a.x - b.x)) {
    const line = lines.find(
      ([first]) => Math.abs(first.raised - float.raised) < Math.min(first.height, float.height) / 2,
    );
    if (line) line.push(float);
    else lines.push([float]);
  }
  return lines;
}

export class FloatingElements {
  readonly #tag: HTMLElement;
  readonly #water: Water;
  readonly #sizes = new ResizeObserver(() => this.#placeBodies());
  // Deferred until the tag has handled the change too, which may alter the layout of its content.
  readonly #changes = new MutationObserver(() => queueMicrotask(() => this.#findElements()));
  /** The elements that float, in groups that were one piece of the layout. */
  #groups: HTMLElement[][] = [];
  #letterings: Lettering[] = [];
  #floats: Float[] = [];
  #lines: Float[][] = [];
  readonly #props: Props;
  #awaitsFullBuild = false;
  #wasHidden = false;

  constructor(tag: HTMLElement, water: Water) {
    this.#tag = tag;
    this.#water = water;
    this.#props = new Props(tag, water);
    internalsOf(water).followers.add(() => this.#follow());
    this.#changes.observe(tag, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['data-float', 'data-solid', 'data-vessel', 'data-contents'],
    });
    this.#findElements();
  }

  /** The tag's own elements that have an attribute, and do not turn it off. */
  #marked(name: string, selector = `[${name}]`): HTMLElement[] {
    return [...this.#tag.querySelectorAll<HTMLElement>(selector)].filter(
      (element) =>
        element.closest('spring-water') === this.#tag &&
        !/^(false|off|no|none|0)$/i.test(element.getAttribute(name) ?? ''),
    );
  }

  #findElements(): void {
    const floats = this.#marked('data-float', '[data-float]:not([data-float] *)');
    const fixtures = [...new Set([...this.#marked('data-vessel'), ...this.#marked('data-solid')])].filter(
      (element) => !floats.includes(element),
    );
    // Tags wait only while they are on the small build, which has no bodies.
    const used = ['data-float', 'data-vessel', 'data-solid'].find((name) => this.#marked(name).length);
    if (used && builds().waiting.size) this.#awaitFullBuild(used);
    if (this.#awaitsFullBuild) return;
    const lettered = floats.filter((element) => element.dataset.float?.trim().toLowerCase() === 'letters');
    const whole = floats.filter((element) => !lettered.includes(element));
    // An inline box cannot be moved.
    for (const element of whole)
      if (getComputedStyle(element).display === 'inline') element.style.display = 'inline-block';
    const cargo = this.#props.update(fixtures, whole);
    const marked = floats.filter((element) => !cargo.includes(element));
    this.#wasHidden = fixtures.length > 0 && !this.#tag.checkVisibility();
    const kept = this.#letterings.filter(({ element, current }) => current && lettered.includes(element));
    for (const lettering of this.#letterings) if (!kept.includes(lettering)) lettering.undo();
    this.#letterings = lettered.map(
      (element) => kept.find((each) => each.element === element) ?? new Lettering(element),
    );
    this.#groups = marked.map((element) => this.#letterings[lettered.indexOf(element)]?.elements ?? [element]);
    this.#changes.takeRecords();
    // A new font or a new width changes one of these sizes. The observer reports on each at once too.
    this.#sizes.disconnect();
    for (const element of [this.#tag, ...marked, ...this.#groups.flat()]) this.#sizes.observe(element);
  }

  #awaitFullBuild(attribute: string): void {
    if (this.#awaitsFullBuild) return;
    this.#awaitsFullBuild = true;
    console.warn(
      `springwater: ${attribute} needs the full build: import 'springwater/element', or load springwater.min.js`,
    );
    builds().waiting.add(async () => {
      // The tag reports a failure itself.
      if (!(await (this.#tag as SpringWaterElement).ready.catch(() => null))) return;
      this.#awaitsFullBuild = false;
      this.#findElements();
    });
  }

  /** Gives each element a body at its place. It runs after any change to the layout. */
  #placeBodies(): void {
    // Which elements lie in a vessel could not be told without a layout.
    if (this.#wasHidden && this.#tag.checkVisibility()) return void this.#findElements();
    const water = this.#water;
    const old = new Map(this.#floats.map((float) => [float.element, float]));
    this.#floats = [];
    if (internalsOf(water).disposed) {
      this.#sizes.disconnect();
      this.#changes.disconnect();
      for (const lettering of this.#letterings.splice(0)) lettering.undo();
    }
    for (const lettering of this.#letterings) lettering.place();
    const flipped = this.#flipped;
    // Groups are sorted nearest the liquid first, so that each can rest on those under it.
    const groups = (internalsOf(water).disposed ? [] : this.#groups)
      .map((group) =>
        group
          .map((element) => ({ element, ...placeOf(element, this.#tag) }))
          .filter(({ width, height }) => width * height > 0),
      )
      .map((places) => ({
        places,
        left: Math.min(...places.map(({ x, width }) => x - width / 2)),
        right: Math.max(...places.map(({ x, width }) => x + width / 2)),
        bottom: Math.max(...places.map(({ y, height }) => flipped * y + height / 2)),
      }))
      .sort((a, b) => b.bottom - a.bottom);
    const colliding: Place[] = [];
    for (const [i, group] of groups.entries()) {
      group.bottom =
        groups.slice(0, i).find(({ left, right }) => left < group.right && right > group.left)?.bottom ?? group.bottom;
      for (const place of group.places.slice(0, MAX_FLOATS - this.#floats.length)) {
        const { element, x, y, width, height } = place;
        const kept = old.get(element);
        const same = kept && !kept.body.removed && kept.x === x && kept.width === width && kept.height === height;
        if (same) old.delete(element);
        const body = same ? kept.body : this.#addBody(place);
        const raised = group.bottom - flipped * y - height / 2;
        // Lines share one waterline, so only the lowest line collides. `driftsOf` keeps the others apart.
        const collide = raised < height / 2 && !colliding.some((other) => overlap(other, place));
        if (collide) colliding.push(place);
        if (body.collide !== collide) body.collide = collide;
        this.#floats.push({ ...place, body, raised });
        setBodyOf(element, body);
      }
    }
    for (const { element, body } of old.values()) {
      if (!body.removed) body.remove();
      element.style.translate = element.style.rotate = '';
    }
    this.#lines = linesOf(this.#floats);
    this.#follow();
  }

  /** -1 where the liquid lies at the top, and otherwise 1. */
  get #flipped(): number {
    return (this.#tag as { edge?: string }).edge === 'top' ? -1 : 1;
  }

  /** The body starts afloat, so that nothing falls as a page loads. */
  #addBody({ x, width, height }: Place): Body {
    const water = this.#water;
    const y = water.surfaceAt(x) + (DENSITY - 0.5) * height;
    const body = water.addBody({
      shape: 'box',
      width: Math.max(width - ROUNDING, ROUNDING),
      height,
      x,
      y,
      density: DENSITY * water.options.density,
      wake: WAKE,
      friction: 0,
      upright: true,
      anchor: x,
    });
    internalsOf(water).unseen.add(body);
    return body;
  }

  #follow(): void {
    const flipped = this.#flipped;
    const { y: level, depth } = this.#water.options;
    for (const line of this.#lines) {
      const drifts = driftsOf(line);
      for (const [i, { element, body, y, raised }] of line.entries()) {
        const down = (flipped > 0 ? body.y - raised : level + depth - body.y + raised) - y;
        element.style.translate = `${drifts[i].toFixed(2)}px ${down.toFixed(2)}px`;
        element.style.rotate = `${(flipped * softLimit(Math.sin(body.angle), MAX_LEAN)).toFixed(3)}rad`;
      }
    }
  }
}
