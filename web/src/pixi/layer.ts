// The renderer paints only upright water, in place. A view that is turned, mirrored, tinted or blended goes by way of
// this layer: the scene is set upright, put under water, and laid back where that has changed it.
import { Matrix } from 'pixi.js';
import { Behind } from '../gl/background.js';
import { bind, blank, type Gl, makeProgram, makeTexture } from '../gl/resources.js';
import { borrow, prepare } from '../gl/state.js';

/** The sides of a view, in the water's px. */
export type Edges = Record<'from' | 'to' | 'top' | 'bottom', number>;

/** Fills the viewport. `toSource` goes from its clip space to that of the textures. */
const VERTEX = `uniform mat3 toSource;
out vec2 at;
void main() {
  vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2. - 1.;
  at = (toSource * vec3(corner, 1)).xy * .5 + .5;
  gl_Position = vec4(corner, 0, 1);
}`;
const HEAD = `uniform sampler2D behind, field;
uniform vec4 tint;
in vec2 at;
out vec4 color;
`;
const COPY = `${HEAD}void main() { color = texture(behind, at); }`;
const LAY_BACK = `${HEAD}void main() {
  vec4 wet = texture(field, at);
  // A change of a level or two is only dither.
  float cover = smoothstep(.01, .04, distance(wet, texture(behind, at)));
  if (cover == 0.) discard;
  color = wet * vec4(tint.rgb, 1) * tint.a * cover;
}`;

export class Layer {
  readonly #gl: Gl;
  readonly #scene: Behind;
  /** The upright scene, without and with the water. */
  readonly #dry: WebGLTexture;
  readonly #wet: WebGLTexture;
  readonly #target: WebGLFramebuffer;
  readonly #copy: WebGLProgram;
  readonly #layBack: WebGLProgram;
  readonly #noAttributes: WebGLVertexArrayObject;
  #size = '';
  /** From the layer's clip space to PixiJS's. */
  #toScene = new Matrix();

  constructor(gl: Gl) {
    this.#gl = gl;
    const giveBack = borrow(gl);
    try {
      prepare(gl);
      this.#scene = new Behind(gl);
      this.#dry = makeTexture(gl, 'behind');
      this.#wet = makeTexture(gl, 'field');
      this.#target = gl.createFramebuffer();
      this.#copy = makeProgram(gl, COPY, VERTEX);
      this.#layBack = makeProgram(gl, LAY_BACK, VERTEX);
      this.#noAttributes = gl.createVertexArray();
    } finally {
      giveBack();
    }
  }

  /** `toClip` goes from the water's px to PixiJS's clip space. `paint` paints `edges` over a background. */
  fill(toClip: Matrix, { from, to, top, bottom }: Edges, paint: (background: WebGLTexture) => void): void {
    const gl = this.#gl;
    const toWater = new Matrix((to - from) / 2, 0, 0, (top - bottom) / 2, (from + to) / 2, (top + bottom) / 2);
    this.#toScene = toClip.clone().append(toWater);
    const viewport = [...gl.getParameter(gl.VIEWPORT)];
    const [, , across, down] = viewport;
    // The layer is as fine as the screen. Turning needs at most its diagonal; only a skew could ask for more.
    const longest = Math.min(Math.hypot(across, down), gl.getParameter(gl.MAX_TEXTURE_SIZE));
    const sideOf = (x: number, y: number): number => Math.round(Math.min(Math.hypot(x * across, y * down), longest));
    const { a, b, c, d } = this.#toScene;
    const [width, height] = [sideOf(a, b), sideOf(c, d)];

    const giveBack = borrow(gl);
    try {
      prepare(gl);
      this.#resize(width, height);
      this.#scene.bind(
        { background: 'drawn', unchanged: false },
        viewport,
        gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING),
      );
      gl.viewport(0, 0, width, height);
      this.#drawInto(this.#dry);
      this.#draw(this.#copy, this.#toScene);
      this.#drawInto(this.#wet);
      paint(this.#dry);
    } finally {
      giveBack();
    }
  }

  /** Draws with the blending and the masks that PixiJS has set. `tint` is red, green, blue and alpha, 0 to 1. */
  show(tint: number[]): void {
    const gl = this.#gl;
    const giveBack = borrow(gl);
    bind(gl, 'behind', this.#dry);
    bind(gl, 'field', this.#wet);
    this.#draw(this.#layBack, this.#toScene.clone().invert(), tint);
    giveBack();
  }

  #resize(width: number, height: number): void {
    if (this.#size === `${width} ${height}`) return;
    this.#size = `${width} ${height}`;
    for (const texture of [this.#dry, this.#wet]) {
      bind(this.#gl, 'behind', texture);
      blank(this.#gl, width, height);
    }
  }

  #drawInto(texture: WebGLTexture): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#target);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  }

  #draw(program: WebGLProgram, toSource: Matrix, tint = [1, 1, 1, 1]): void {
    const gl = this.#gl;
    gl.useProgram(program);
    gl.uniformMatrix3fv(gl.getUniformLocation(program, 'toSource'), false, toSource.toArray(true));
    gl.uniform4fv(gl.getUniformLocation(program, 'tint'), tint);
    gl.bindVertexArray(this.#noAttributes);
    gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
  }

  dispose(): void {
    const gl = this.#gl;
    this.#scene.dispose();
    for (const texture of [this.#dry, this.#wet]) gl.deleteTexture(texture);
    for (const program of [this.#copy, this.#layBack]) gl.deleteProgram(program);
    gl.deleteFramebuffer(this.#target);
    gl.deleteVertexArray(this.#noAttributes);
  }
}
