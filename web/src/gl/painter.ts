// Paints a picture in at most seven draw calls: the light, the spray's field, the sky, the band around
// the surface, the deep, the bodies and the bubbles. Only the band needs the costly shader. Falls that leave lakes
// take a call more. So does each liquid's glow, and with several liquids, each one's spray.
import { widthOf } from '../picture/bodies.js';
import { colorContext, type Rgba, toLinear } from '../picture/color.js';
import { depthsOf } from '../picture/depths.js';
import { type Glow, glowOf, heatOf } from '../picture/glow.js';
import { colorsOf, type Palette } from '../picture/palette.js';
import type { Picture } from '../picture/picture.js';
import { contains, grown } from '../picture/shapes.js';
import type { Point } from '../sim/points.js';
import { Atlas } from './atlas.js';
import { type Backing, Behind } from './background.js';
import { bandsOf } from './bands.js';
import { Columns, mostBentIn } from './columns.js';
import { Layer } from './layer.js';
import { ambientOf, lightOf, type Shade } from './light.js';
import type { FullLook } from './look.js';
import { bind, type Gl, makeTexture, type Sampler, type Shared } from './resources.js';
import { bubbleQuads, intakeQuads, mirroredQuads, sprayQuads } from './sprites.js';

/** How a picture is to be shown. It fills the viewport. */
export interface Frame extends Backing {
  /** Whether it is upside down. */
  flipped: boolean;
  shades: readonly Shade[];
  /** The opacity of the whole view, 0 to 1. */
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
const OWN: Sampler[] = ['columns', 'atlas', 'field', 'depths'];
/** px of depth beyond which water in caves gets no darker. */
const DEEPEST = 480;
/** The size of the field of intakes, as a share of the spray's. */
const INTAKE_FINENESS = 0.25;

/** The place in the uniforms of the liquid whose spray is drawn: `LAYOUT.w`. */
const SPRAY_OWNER = 27;

/** How fast each channel fades with depth: the exponents for the shader's exp2, on colours as CSS counts them. */
function fadeOf(color: number[], absorption: number): number[] {
  const linear = color.slice(0, 3).map((value) => Math.max(toLinear(value), 0.01));
  return linear.map(
    (value) =>
      (-absorption * (LEAST_ABSORPTION + TINT_ABSORPTION * Math.log(Math.max(...linear) / value))) / 2.2 / Math.LN2,
  );
}

/** One liquid's uniforms, in the order of `LIQUID_UNIFORMS`. */
function uniformsOf(
  look: FullLook,
  { shallow, middle, deep, line }: Palette<Rgba>,
  lit: boolean,
  sprays: boolean,
): number[] {
  return [
    [...shallow.slice(0, 3), look.opacity * middle[3]],
    [...middle.slice(0, 3), look.cloudiness],
    [...deep.slice(0, 3), look.glow],
    [...line.slice(0, 3), heatOf(look.glow)],
    [...fadeOf(middle, look.absorption), THICKNESS],
    [lit ? look.light : 0, look.refraction, look.reflection, look.crests],
    [look.foam, sprays ? look.spray : 0, look.wetSand, look.bubbles],
  ].flat();
}

export class Painter {
  readonly #gl: Gl;
  readonly #shared: Shared;
  readonly #textures: Record<string, WebGLTexture>;
  readonly #light: Layer;
  readonly #field: Layer;
  /** Which liquid the spray is of. */
  readonly #owners: Layer;
  /** How near a pixel is to where a fall leaves its lake. */
  readonly #intakes: Layer;
  readonly #behind: Behind;
  readonly #columns = new Columns();
  readonly #atlas = new Atlas();
  /** For each liquid, with the key of the look that they are from. */
  readonly #colors: [string, Palette<Rgba>][] = [];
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
    this.#owners = new Layer(gl, 'owners');
    this.#intakes = new Layer(gl, 'intakes');
  }

  /** Paints over `framebuffer`, within `viewport`. `looks` has one for each liquid, and the first has what they share. */
  paint(
    picture: Picture,
    looks: FullLook[],
    frame: Frame,
    viewport: number[],
    framebuffer: WebGLFramebuffer | null,
  ): void {
    const [gl, shared, columns] = [this.#gl, this.#shared, this.#columns];
    const now = performance.now() / 1000;
    if (!picture.asleep) this.#time += Math.min(now - this.#clock, 0.05);
    this.#clock = now;

    const [look] = looks;
    const { view, datum, bodies } = picture;
    const { left: from, right: to, top, bottom } = view;
    const { alpha = 1 } = frame;
    const origin = { x: from, y: datum };
    const pixel = (to - from) / viewport[2];
    const sprays = picture.sprays.map((spray, liquid) =>
      looks[liquid].spray ? sprayQuads(spray, origin, looks[liquid].foam > 0) : [],
    );
    const drops = sprays.reduce((all, quads) => all.concat(quads));
    const intakes = drops.length ? intakeQuads(picture, origin) : [];
    const isMixed = looks.length > 1;

    columns.read(picture, viewport[2], this.#time);
    const lit = columns.crest < bottom && looks.some(({ light }) => light > 0);
    const shades = bodies.map((body) => ({ x: body.x, y: body.y, width: widthOf(body) * body.opacity }));
    const litArea = { ...view, top: Math.max(top, columns.crest) };
    const light = lit && lightOf(picture, litArea, [...frame.shades, ...shades], look, this.#time);
    this.#bind('columns');
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, columns.count, columns.rows, 0, gl.RGBA, gl.FLOAT, columns.texels);
    const depthGrid = this.#sendDepths(picture, origin);
    bind(gl, 'noise', shared.noise);
    const cover = this.#behind.bind(frame, viewport, framebuffer);
    this.#bind('atlas');
    const mirrored = { ...view, top: top - 2 * look.mirror };
    const seen = bodies.filter(({ x, y, radius }) => contains(grown(mirrored, 2 * radius), x, y));
    const bodyQuads = this.#atlas.quads(gl, seen, origin, pixel, look.drawBody);
    const images = look.mirror ? mirroredQuads(picture, seen, bodyQuads, origin) : [];

    const colors = looks.map((own, liquid) => this.#colorsOf(own, liquid));
    const [wide, tall, left, low] = cover ?? [0, 0, 0, 0];
    const [upper, height] = frame.flipped ? [bottom, top - bottom] : [top, bottom - top];
    const uniforms = new Float32Array(
      [
        [to - from, upper - datum, height, pixel],
        light
          ? [1 / light.width, 1 / light.height, (from - light.left) / light.width, (datum - light.top) / light.height]
          : [0, 0, 0, 0],
        [wide / (to - from), -tall / height, left, low + tall * (1 + (upper - datum) / height)],
        colors[0].floor,
        [from % 2 ** 16, columns.count / (to - from), columns.count, look.sun],
        [alpha, look.mirror, mostBentIn(view), top - datum],
        [columns.storeys, this.#time % 3600, drops.length, 0],
        depthGrid,
        [ambientOf(picture, look), 0, 0, 0],
        ...looks.map((own, liquid) => uniformsOf(own, colors[liquid], lit, drops.length > 0)),
      ].flat(),
    );

    gl.disable(gl.STENCIL_TEST);
    if (light) {
      this.#light.begin(light.columns, light.rows);
      shared.draw('beam', light.uniforms, light.quads);
    }
    this.#light.bind();
    const fieldSize = viewport.slice(2).map((side) => Math.ceil(side * (Math.min(0.7, pixel) * look.quality)));
    if (drops.length) this.#sumDrops(drops, uniforms, fieldSize);
    if (drops.length && isMixed) this.#markOwners(sprays, uniforms, fieldSize);
    if (drops.length) {
      this.#intakes.begin(...(fieldSize.map((side) => Math.ceil(side * INTAKE_FINENESS)) as [number, number]));
      shared.draw('drop', uniforms, intakes);
    }
    if (frame.stencil) gl.enable(gl.STENCIL_TEST);
    this.#field.bind();
    this.#owners.bind();
    this.#intakes.bind();
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

    const bands = bandsOf(picture, columns, drops.concat(intakes), viewport);
    const drawn = frame.background === 'drawn';
    const output = { FADED: alpha < 1, LINEAR: !!frame.linear };
    const features = {
      ...output,
      DRAWN: drawn,
      HAS_BEHIND: !!cover,
      GLOWS: looks.some(({ glow }) => glow > 0),
      MIXED: isMixed,
      SHORES: picture.hasShores,
      CAVES: picture.hasCaves,
      GROUND: picture.paintsGround,
      MIRRORS: look.mirror > 0,
    };
    // With a background every pixel is given whole, and blending would only cost time.
    gl[cover && (drawn || alpha === 1) ? 'disable' : 'enable'](gl.BLEND);
    if (cover && !drawn) shared.draw('sky', uniforms, bands.sky, output);
    shared.draw('band', uniforms, bands.band, features);
    shared.draw('deep', uniforms, bands.deep, features);
    gl.enable(gl.BLEND);
    shared.draw('body', uniforms, images.concat(bodyQuads), { ...features, HAS_BEHIND: false });
    if (looks.some(({ bubbles }) => bubbles))
      shared.draw('bubble', uniforms, bubbleQuads(picture, origin), {
        ...output,
        CAVES: picture.hasCaves,
        MIXED: isMixed,
      });
    for (const [liquid, { glow }] of looks.entries()) {
      const heat = heatOf(glow);
      const halo = heat && glowOf(picture, { liquid, heat, colors: colors[liquid] });
      if (halo) this.#drawGlow(halo, origin, uniforms, output);
    }
  }

  #bind(sampler: Sampler): void {
    bind(this.#gl, sampler, this.#textures[sampler]);
  }

  #colorsOf(look: FullLook, liquid: number): Palette<Rgba> {
    const key = [look.color, look.deepColor, look.lineColor, look.floorColor].join('|');
    if (this.#colors[liquid]?.[0] !== key) this.#colors[liquid] = [key, colorsOf(colorContext(), look)];
    return this.#colors[liquid][1];
  }

  /** Gives the scale and the offset from a place to the texture. */
  #sendDepths(picture: Picture, origin: Point): number[] {
    const gl = this.#gl;
    this.#bind('depths');
    if (!picture.hasCaves) return [0, 0, 0, 0];
    const { box = picture.view, columns = 1, rows = 1, values = null } = depthsOf(picture, DEEPEST) ?? {};
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R16F, columns, rows, 0, gl.RED, gl.FLOAT, values);
    const [width, height] = [box.right - box.left, box.bottom - box.top];
    return [1 / width, 1 / height, (origin.x - box.left) / width, (origin.y - box.top) / height];
  }

  #sumDrops(drops: number[], uniforms: Float32Array, [width, height]: number[]): void {
    const gl = this.#gl;
    this.#field.begin(width, height);
    // Jets overlap, and must not swell where they do.
    gl.blendEquationSeparate(gl.FUNC_ADD, gl.MAX);
    this.#shared.draw('drop', uniforms, drops);
    gl.blendEquation(gl.FUNC_ADD);
  }

  /** Each liquid has a channel, for the strongest claim that its spray has on a pixel. */
  #markOwners(sprays: number[][], uniforms: Float32Array, [width, height]: number[]): void {
    const gl = this.#gl;
    this.#owners.begin(width, height);
    gl.blendEquation(gl.MAX);
    for (const [liquid, quads] of sprays.entries()) {
      uniforms[SPRAY_OWNER] = liquid;
      this.#shared.draw('drop', uniforms, quads, { MIXED: true });
    }
    gl.blendEquation(gl.FUNC_ADD);
  }

  /** The spray's field has been used by now, so the image takes its sampler. */
  #drawGlow({ box, image }: Glow, origin: Point, uniforms: Float32Array, output: Record<string, boolean>): void {
    const gl = this.#gl;
    this.#bind('field');
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, image.width, image.height, 0, gl.RGBA, gl.UNSIGNED_BYTE, image.data);
    // As CSS's `screen`: light only adds, and never past white.
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR);
    const [across, down] = [(box.right - box.left) / 2, (box.bottom - box.top) / 2];
    const quad = [box.left + across - origin.x, box.top + down - origin.y, across, 0, down / across, 0, 0, 0];
    this.#shared.draw('glow', uniforms, quad, output);
  }

  dispose(): void {
    for (const texture of Object.values(this.#textures)) this.#gl.deleteTexture(texture);
    this.#behind.dispose();
    this.#light.dispose();
    this.#field.dispose();
    this.#owners.dispose();
    this.#intakes.dispose();
  }
}
