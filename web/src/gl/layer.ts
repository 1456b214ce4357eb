// A texture of the painter's own, in which quads are summed.
import { bind, blank, type Gl, makeTexture, type Sampler } from './resources.js';

export class Layer {
  readonly #gl: Gl;
  readonly #sampler: Sampler;
  readonly #texture: WebGLTexture;
  readonly #target: WebGLFramebuffer;
  #size = '';

  constructor(gl: Gl, sampler: Sampler) {
    this.#gl = gl;
    this.#sampler = sampler;
    this.#texture = makeTexture(gl, sampler);
    this.#target = gl.createFramebuffer();
  }

  /** For the shaders to read. */
  bind(): void {
    bind(this.#gl, this.#sampler, this.#texture);
  }

  /** Clears it, and has what is drawn next added to it. */
  begin(width: number, height: number): void {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#target);
    if (this.#size !== `${width} ${height}`) {
      this.#size = `${width} ${height}`;
      this.bind();
      blank(gl, width, height);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, this.#texture, 0);
    }
    bind(gl, this.#sampler, null);
    gl.viewport(0, 0, width, height);
    gl.clearBufferfv(gl.COLOR, 0, [0, 0, 0, 0]);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE);
  }

  dispose(): void {
    this.#gl.deleteTexture(this.#texture);
    this.#gl.deleteFramebuffer(this.#target);
  }
}
