// Bodies, drops and bubbles as quads: eight floats each, as the vertex shader takes them.
import { drawBuiltIn } from '../canvas/full/bodies.js';
import type { Falls } from '../canvas/full/falls.js';
import { haloOf, peakOf, SKIRT_DEPTH, SKIRT_HALO, skirtOf } from '../canvas/full/halo.js';
import type { Slug } from '../canvas/full/parcels.js';
import { FINEST, isRain, stretchOf } from '../canvas/particles.js';
import type { Context, WaterStyle } from '../canvas/style.js';
import { BUBBLE, DROPLET } from '../generated/rules.js';
import type { Body } from '../sim/body.js';
import type { AnyWater } from '../sim/internals.js';
import type { Point } from '../sim/points.js';
import { blank, type Gl } from './resources.js';

/** What a quad of the spray's field holds, as its shader counts them. */
const [DROP, STREAK, PUFF, SLUG] = [0, 1, 2, 3];
/** px around a slug, over which its field falls to nothing. */
const MARGIN = 2;
const ATLAS_SIDE = 2048;
const LARGEST_PICTURE = 512; // texels
/** Texels; a picture's side is a multiple of this, so that zooming seldom repaints it. In a crowd it is of the second. */
const [ROOMY, TIGHT] = [32, 4];
const ROCK_LOOKS = 5;

/** All the water that is in the air. */
export function dropQuads(water: AnyWater, droplets: Float32Array, falls: Falls, origin: Point): number[] {
  const raining = water.options.rain > 0;
  const quads: number[] = [];
  /** `length` and `width` are halves, along and across (dx, dy). */
  const add = (x: number, y: number, dx: number, dy: number, length: number, width: number, data: number[]): void => {
    const way = Math.hypot(dx, dy);
    const [across, down] = way ? [dx / way, dy / way] : [1, 0];
    quads.push(x - origin.x, y - origin.y, across * length, down * length, width / length, data[0], data[1], data[2]);
  };
  const addDrops = (drops: ArrayLike<number>, merge: boolean): void => {
    for (let i = 0; i < drops.length; i += DROPLET.stride) {
      const [vx, vy, size] = [drops[i + DROPLET.vx], drops[i + DROPLET.vy], Math.abs(drops[i + DROPLET.radius])];
      const rain = merge && raining && isRain(vy);
      const radius = Math.max(size, FINEST);
      const merges = merge && !rain;
      const reach = merges ? haloOf(size) : 2.2 * radius;
      const stretch = 1 + stretchOf(radius, Math.hypot(vx, vy), rain) / radius;
      const data = [DROP, radius / reach, merges ? peakOf(size) / stretch : 0];
      const [x, y] = [drops[i + DROPLET.x], drops[i + DROPLET.y]];
      add(x, y, vx, vy, reach * stretch, reach, data);
      const below = merges && vy < 0 ? water.surfaceAt(x, y) : Infinity;
      const skirt = skirtOf(size, vy, below - y);
      if (skirt) add(x, below + SKIRT_DEPTH, 1, 0, SKIRT_HALO, SKIRT_HALO, [DROP, 0, skirt]);
    }
  };
  const addSlugs = (slugs: Slug[], kind: number): void => {
    for (const [[x0, y0, r0], [x1, y1, r1]] of slugs) {
      const width = Math.max(r0, r1) + MARGIN;
      const length = Math.hypot(x1 - x0, y1 - y0) / 2 + width;
      add((x0 + x1) / 2, (y0 + y1) / 2, x1 - x0, y1 - y0, length, width, [
        kind,
        ...[r0, r1].map((radius) => (kind === SLUG ? Math.max(radius, FINEST) : radius)),
      ]);
    }
  };
  addDrops(droplets, true);
  addDrops(falls.drops, false);
  addSlugs(falls.slugs, SLUG);
  addSlugs(falls.roots, SLUG);
  addSlugs(falls.streaks, STREAK);
  for (const [x, y, radius, thickness] of falls.mist) add(x, y, 1, 0, radius, radius, [PUFF, thickness, 0]);
  return quads;
}

export function bubbleQuads(bubbles: Float32Array, origin: Point): number[] {
  const quads: number[] = [];
  for (let i = 0; i < bubbles.length; i += BUBBLE.stride) {
    quads.push(
      bubbles[i + BUBBLE.x] - origin.x,
      bubbles[i + BUBBLE.y] - origin.y,
      Math.abs(bubbles[i + BUBBLE.radius]) + 1,
      0,
      1,
      0,
      0,
      0,
    );
  }
  return quads;
}

/** px, across a body as it lies. */
export function widthOf({ points, radius, angle }: Body): number {
  let most = points.length ? 0 : radius;
  for (let i = 0; i < points.length; i += 2)
    most = Math.max(most, Math.abs(points[i] * Math.cos(angle) - points[i + 1] * Math.sin(angle)));
  return 2 * most;
}

/** The quads of `bodies` upside down in the surface under each. A negative width marks them, and turns them over. */
export function mirroredQuads(water: AnyWater, bodies: Body[], quads: number[], origin: Point): number[] {
  return bodies.flatMap(({ x, y, radius }, i) => {
    const surface = water.surfaceAt(x, y);
    const image = 2 * surface - y;
    // In a tile map the image must not show in a lake further down.
    if (!Number.isFinite(surface) || y - radius >= surface || water.surfaceAt(x, image) > surface + 1) return [];
    const [middle, , across, down, , ...picture] = quads.slice(8 * i, 8 * i + 8);
    return [middle, image - origin.y, across, -down, -1, ...picture];
  });
}

/** Each kind of body is painted once, by the 2D painter, and kept in one texture. That texture must be the bound one. */
export class Atlas {
  readonly #places = new Map<string, number[]>();
  readonly #kinds = new WeakMap<Body, string>();
  #shelf = { x: 0, y: 0, height: 0 };
  #drawBody: WaterStyle['drawBody'];
  #made = false;
  /** Where the pictures did not fit: of how many bodies, and the px for each texel at which they did. */
  #crowd = { count: 0, texel: 0 };

  /** One for each body. */
  quads(gl: Gl, bodies: Body[], origin: Point, pixel: number, drawBody: WaterStyle['drawBody']): number[] {
    if (drawBody !== this.#drawBody) this.#clear();
    this.#drawBody = drawBody;
    if (bodies.length < this.#crowd.count / 2) this.#crowd = { count: 0, texel: 0 };
    // First make room by forgetting old pictures, and then by painting them coarser.
    for (let cleared = false; ; cleared = true) {
      const texel = Math.max(pixel, this.#crowd.texel);
      const quads = this.#fit(gl, bodies, origin, texel, texel > pixel ? TIGHT : ROOMY);
      if (quads) return quads;
      if (cleared) this.#crowd = { count: bodies.length, texel: texel * Math.SQRT2 };
      this.#clear();
    }
  }

  #fit(gl: Gl, bodies: Body[], origin: Point, texel: number, unit: number): number[] | undefined {
    const quads: number[] = [];
    for (const body of bodies) {
      // Room for a rock's corners, an outline, or a painter of the user's own.
      const half = body.radius * (this.#drawBody ? 1.5 : 1.25) + 2;
      const side = Math.min(unit * Math.ceil((2 * half) / texel / unit), LARGEST_PICTURE);
      const place = this.#placeOf(gl, body, half, side);
      if (!place) return;
      const [across, down] = [half * Math.cos(body.angle), half * Math.sin(body.angle)];
      quads.push(body.x - origin.x, body.y - origin.y, across, down, 1, ...place, side + body.opacity / 2);
    }
    return quads;
  }

  #clear(): void {
    this.#places.clear();
    this.#shelf = { x: 0, y: 0, height: 0 };
  }

  #placeOf(gl: Gl, body: Body, half: number, side: number): number[] | undefined {
    if (!this.#kinds.has(body))
      this.#kinds.set(
        body,
        [body.shape, body.radius, body.points, body.shape === 'rock' && body.id % ROCK_LOOKS].join(),
      );
    const key = `${side} ${this.#drawBody ? body.id : ''} ${this.#kinds.get(body)}`;
    const known = this.#places.get(key);
    if (known) return known;
    if (this.#shelf.x + side > ATLAS_SIDE) this.#shelf = { x: 0, y: this.#shelf.y + this.#shelf.height, height: 0 };
    const { x, y, height } = this.#shelf;
    if (y + side > ATLAS_SIDE) return;
    this.#shelf = { x: x + side, y, height: Math.max(height, side) };

    const context = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true }) as Context;
    context.setTransform(side / 2 / half, 0, 0, side / 2 / half, side / 2, side / 2);
    context.lineJoin = 'round';
    (this.#drawBody ?? drawBuiltIn)(context, body);
    if (!this.#made) blank(gl, ATLAS_SIDE, ATLAS_SIDE);
    this.#made = true;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, context.canvas);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    this.#places.set(key, [x, y]);
    return [x, y];
  }
}
