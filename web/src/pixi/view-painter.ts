// Paints a view in one PixiJS renderer, with the transform, colour, blend mode and mask that it inherits.
import { type Matrix, type RenderContainer, type Renderer, State, type WebGLRenderer } from 'pixi.js';
import type { Shade } from '../gl/light.js';
import type { WholeLook } from '../gl/look.js';
import { FARTHEST, makeRenderer, type SceneRenderer } from '../gl/renderer.js';
import type { PaintableWater } from '../sim/internals.js';
import { type Edges, Layer } from './layer.js';

/** PixiJS packs a colour as 0xAABBGGRR. */
const unpack = (color: number): number[] => [0, 8, 16, 24].map((shift) => ((color >>> shift) & 255) / 255);

/** The least upright box that holds the viewport, in the water's px. */
function edgesOf(toClip: Matrix): Edges {
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => toClip.applyInverse({ x, y })));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [least, most] = [Math.min(...ys), Math.max(...ys)];
  const [top, bottom] = toClip.d > 0 ? [most, least] : [least, most];
  return { from: Math.min(...xs), to: Math.max(...xs), top, bottom };
}

export class ViewPainter {
  readonly #pixi: WebGLRenderer;
  readonly #renderer: SceneRenderer;
  readonly #state = State.for2d();
  readonly #life = new AbortController();
  #layer: Layer | undefined;

  constructor(pixi: Renderer, look: WholeLook) {
    this.#pixi = pixi as WebGLRenderer;
    const { gl } = this.#pixi;
    if (!gl?.texStorage2D)
      throw new Error(
        `springwater: WaterView needs WebGL 2, but PixiJS is using ${pixi.name}; init it with preference: 'webgl'`,
      );
    this.#renderer = makeRenderer(gl, look);
    const forgetLayer = (): void => {
      this.#layer = undefined;
    };
    gl.canvas.addEventListener('webglcontextlost', forgetLayer, { signal: this.#life.signal });
  }

  configure(look: WholeLook): void {
    this.#renderer.configure(look);
  }

  paint(view: RenderContainer, water: PaintableWater, shades: Shade[]): void {
    const { gl, globalUniforms, state } = this.#pixi;
    const { projectionMatrix, worldTransformMatrix, worldColor, offset } = globalUniforms.globalUniformData;
    const toTarget = worldTransformMatrix.clone().translate(-offset.x, -offset.y).append(view.groupTransform);
    const toClip = projectionMatrix.clone().append(toTarget);
    const edges = edgesOf(toClip);
    const color = unpack(worldColor).map((value, i) => value * unpack(view.groupColorAlpha)[i]);
    // A scale of 0 leaves no view, and one near 0 leaves nothing to see.
    const inRange = Object.values(edges).every((edge) => Math.abs(edge) <= FARTHEST);
    if (!inRange || edges.from === edges.to || edges.top === edges.bottom || gl.isContextLost()) return;

    // PixiJS's colours are never linear light, whatever the target's format.
    const options = { ...edges, shades, linear: false };
    const upright = toClip.a > 0 && !toClip.b && !toClip.c;
    const tinted = color.slice(0, 3).some((value) => value < 1);
    const isMask = !gl.getParameter(gl.COLOR_WRITEMASK)[0];
    if (upright && !tinted && !isMask && view.groupBlendMode === 'normal') {
      const inherited = { alpha: color[3], stencil: gl.isEnabled(gl.STENCIL_TEST) };
      this.#renderer.render(water, { ...options, background: 'drawn' }, inherited);
      return;
    }
    this.#layer ??= new Layer(gl);
    this.#layer.fill(toClip, edges, (background) => this.#renderer.render(water, { ...options, background }));
    this.#state.blendMode = view.groupBlendMode;
    state.set(this.#state);
    this.#layer.show(color);
  }

  dispose(): void {
    this.#life.abort();
    this.#renderer.dispose();
    this.#layer?.dispose();
  }
}
