// One view of one pool or tile map, in at most seven draw calls: the light, the spray's field, the sky, the band around
// the surface, the deep, the bodies and the bubbles. Only the band needs the costly shader.
import { toLinear } from '../canvas/color.js';
import { colorsOf, type Palette } from '../canvas/palette.js';
import { particlesOf } from '../canvas/particles.js';
import type { Context } from '../canvas/style.js';
import { type AnyWater, internalsOf } from '../sim/internals.js';
import { type Background, Behind } from './background.js';
import { Columns, mostBentIn } from './columns.js';
import { Layer } from './layer.js';
import { lightOf, type Shade } from './light.js';
import type { FullLook } from './look.js';
import { bind, type Gl, makeTexture, type Sampler, type Shared } from './resources.js';
import { Atlas, bubbleQuads, dropQuads, mirroredQuads, widthOf } from './sprites.js';
import type { Survey } from './survey.js';

export type { Background };

export interface Frame {
  /** The water's px at the viewport's edges. `top` is the larger if it is shown upside down. */
  from: number;
  to: number;
  top: number;
  bottom: number;
  background: Background | undefined;
  /** Whether a canvas behind the water is as it was in the last frame. */
  unchanged: boolean;
  shades: readonly Shade[];
  ease?: (y: number) => number;
  /** Of the whole view, 0 to 1. */
  alpha?: number;
  /** The target, and so a drawn background, holds linear light. */
  linear?: boolean;
  /** Paints with the stencil test on, as the caller has set it up. */
  stencil?: boolean;
}

/** 1/px in linear light: what all light loses, and what a channel loses more for each e-fold that the colour lacks it. */
const [LEAST_ABSORPTION, TINT_ABSORPTION] = [0.0024, 0.0021];
/** px of water between the eye and what is behind it. */
const THICKNESS = 150;
const OWN: Sampler[] = ['columns', 'atlas'];

let scratch: Context | undefined;

/** For the shader's exp2, on colours as CSS counts them. */
function fadeOf(color: number[], absorption: number): number[] {
  const linear = color.slice(0, 3).map((value) => Math.max(toLinear(value), 0.01));
  return linear.map(
    (value) =>
      (-absorption * (LEAST_ABSORPTION + TINT_ABSORPTION * Math.log(Math.max(...linear) / value))) / 2.2 / Math.LN2,
  );
}

export class Painter {
  readonly #gl: Gl;
  readonly #shared: Shared;
  readonly #textures: Record<string, WebGLTexture>;
  readonly #light: Layer;
  readonly #field: Layer;
  readonly #behind: Behind;
  readonly #columns = new Columns();
  readonly #atlas = new Atlas();
  #colors: [string, Palette<number[]>] | undefined;
  /** s for which the water has been seen to move. */
  #time = 0;
  #clock = 0;

  constructor(gl: Gl, shared: Shared) {
    this.#gl = gl;
    this.#shared = shared;
    this.#textures = Object.fromEntries(OWN.map((sampler) => [sampler, makeTexture(gl, sampler)]));
    this.#behind = new Behind(gl);
    this.#light = new Layer(gl, 'light');
    this.#field = new Layer(gl, 'field');
  }

  /** Paints over the bound framebuffer, within `viewport`. A tile map needs a `survey` of its kind. */
  paint(
    water: AnyWater,
    look: FullLook,
    frame: Frame,
    viewport: number[],
    framebuffer: WebGLFramebuffer | null,
    survey: Survey = this.#columns,
  ): void {
    const [gl, shared] = [this.#gl, this.#shared];
    const now = performance.now() / 1000;
    if (!water.asleep) this.#time += Math.min(now - this.#clock, 0.05);
    this.#clock = now;

    const { from, to, alpha = 1 } = frame;
    const [top, bottom] = [Math.min(frame.top, frame.bottom), Math.max(frame.top, frame.bottom)];
    const { y: level, floor } = internalsOf(water).settings;
    const { lookup } = survey;
    const hasShores = !lookup && internalsOf(water).liquid.hasShores;
    const origin = { x: from, y: level };
    const view = { left: from, right: to, top, bottom };
    const pixel = (to - from) / viewport[2];
    const bodies = water.bodies.filter((body) => !internalsOf(water).unseen.has(body));
    const particles = particlesOf(water);
    const drops = look.spray
      ? dropQuads(water, particles.droplets, survey.falls(water, particles.parcels, view), origin)
      : [];

    survey.read(water, view, viewport[2], this.#time, frame.ease, drops);
    const wet = survey.crest < bottom;
    const litFrom = Math.max(top, survey.crest);
    const lit = wet && look.light > 0;
    const shades = lit
      ? [...frame.shades, ...bodies.map((body) => ({ x: body.x, y: body.y, width: widthOf(body) * body.opacity }))]
      : [];
    const light = lit && lightOf(survey.daylight(water, litFrom), { ...view, top: litFrom }, shades, look, this.#time);
    this.#bind('columns');
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, survey.size[0], survey.size[1], 0, gl.RGBA, gl.FLOAT, survey.texels);
    bind(gl, 'noise', shared.noise);
    const cover = this.#behind.bind(frame, viewport, framebuffer);
    this.#bind('atlas');
    const seen = bodies.filter(
      ({ x, y, radius }) =>
        x + 2 * radius > from &&
        x - 2 * radius < to &&
        y + 2 * radius > top - 2 * look.mirror &&
        y - 2 * radius < bottom,
    );
    const bodyQuads = this.#atlas.quads(gl, seen, origin, pixel, look.drawBody);
    const images = look.mirror ? mirroredQuads(water, seen, bodyQuads, origin) : [];

    const { shallow, middle, deep, line, floor: sand } = this.#colorsOf(look);
    const grounded = hasShores && !!floor && sand[3] > 0;
    const [wide, tall, left, low] = cover ?? [0, 0, 0, 0];
    const height = frame.bottom - frame.top;
    const uniforms = new Float32Array(
      [
        [to - from, frame.top - level, height, pixel],
        light
          ? [1 / light.width, 1 / light.height, (from - light.left) / light.width, (level - light.top) / light.height]
          : [0, 0, 0, 0],
        [wide / (to - from), -tall / height, left, low + tall * (1 + (frame.top - level) / height)],
        [...shallow.slice(0, 3), look.opacity * middle[3]],
        [...middle.slice(0, 3), look.cloudiness],
        [...deep.slice(0, 3), look.glow],
        [...line.slice(0, 3), this.#time % 3600],
        [...sand.slice(0, 3), grounded ? sand[3] : 0],
        [...fadeOf(middle, look.absorption), THICKNESS],
        [lit ? look.light : 0, look.refraction, look.reflection, look.crests],
        [look.foam, drops.length && look.spray, look.wetSand, look.bubbles],
        [from % 2 ** 16, survey.count / (to - from), survey.count, look.sun],
        [alpha, look.mirror, mostBentIn(view), top - level],
      ].flat(),
    );

    gl.disable(gl.STENCIL_TEST);
    if (light) {
      this.#light.begin(light.columns, light.rows);
      shared.draw('beam', light.uniforms, light.quads);
    }
    this.#light.bind();
    if (drops.length) this.#sumDrops(drops, uniforms, Math.min(0.7, pixel) * look.quality, viewport);
    if (frame.stencil) gl.enable(gl.STENCIL_TEST);
    this.#field.bind();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

    const bands = survey.bands(drops, to - from, top - level, bottom - level, [pixel, (bottom - top) / viewport[3]]);
    const drawn = frame.background === 'drawn';
    const output = { FADED: alpha < 1, LINEAR: !!frame.linear };
    const features = {
      ...output,
      DRAWN: drawn,
      HAS_BEHIND: !!cover,
      GLOWS: look.glow > 0,
      FLOWS: hasShores,
      MIRRORS: look.mirror > 0,
      TILED: !!lookup,
    };
    // With a background every pixel is given whole, and blending would only cost time.
    gl[cover && (drawn || alpha === 1) ? 'disable' : 'enable'](gl.BLEND);
    if (cover && !drawn) shared.draw('sky', uniforms, bands.sky, output);
    shared.draw('band', uniforms, bands.band, features, lookup);
    shared.draw('deep', uniforms, bands.deep, features, lookup);
    gl.enable(gl.BLEND);
    shared.draw('body', uniforms, images.concat(bodyQuads), { ...features, HAS_BEHIND: false }, lookup);
    if (look.bubbles)
      shared.draw('bubble', uniforms, bubbleQuads(particles.bubbles, origin), { ...output, TILED: !!lookup }, lookup);
  }

  #bind(sampler: Sampler): void {
    bind(this.#gl, sampler, this.#textures[sampler]);
  }

  #colorsOf(look: FullLook): Palette<number[]> {
    const key = [look.color, look.deepColor, look.lineColor, look.floorColor].join('|');
    scratch ??= new OffscreenCanvas(1, 1).getContext('2d') as Context;
    if (this.#colors?.[0] !== key) this.#colors = [key, colorsOf(scratch, look)];
    return this.#colors[1];
  }

  #sumDrops(drops: number[], uniforms: Float32Array, scale: number, viewport: number[]): void {
    const gl = this.#gl;
    this.#field.begin(Math.ceil(viewport[2] * scale), Math.ceil(viewport[3] * scale));
    // Slugs overlap, and must not swell where they do.
    gl.blendEquationSeparate(gl.FUNC_ADD, gl.MAX);
    this.#shared.draw('drop', uniforms, drops);
    gl.blendEquation(gl.FUNC_ADD);
  }

  dispose(): void {
    for (const texture of Object.values(this.#textures)) this.#gl.deleteTexture(texture);
    this.#behind.dispose();
    this.#light.dispose();
    this.#field.dispose();
  }
}
