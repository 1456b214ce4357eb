// What is behind the water, as a texture.
import { type Backdrop, coverOf, sizeOf } from '../canvas/scene.js';
import type { Frame } from './painter.js';
import { bind, type Gl, makeTexture } from './resources.js';

/** A picture, a texture of the same context, or `'drawn'` for what the context has drawn so far. */
export type Background = Backdrop | WebGLTexture | 'drawn';

export class Behind {
  readonly #gl: Gl;
  readonly #texture: WebGLTexture;
  #uploaded: unknown[] = [];

  constructor(gl: Gl) {
    this.#gl = gl;
    this.#texture = makeTexture(gl, 'behind');
  }

  /** Returns the scale and offset from the view to the background's texture, if there is one. */
  bind(
    { background, unchanged }: Pick<Frame, 'background' | 'unchanged'>,
    [x, y, width, height]: number[],
    framebuffer: WebGLFramebuffer | null,
  ): number[] | undefined {
    const gl = this.#gl;
    bind(gl, 'behind', this.#texture);
    if (!background) return;
    if (background === 'drawn') {
      this.#uploaded = [];
      gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
      gl.copyTexImage2D(
        gl.TEXTURE_2D,
        0,
        framebuffer || gl.getContextAttributes()?.alpha ? gl.RGBA : gl.RGB,
        x,
        y,
        width,
        height,
        0,
      );
      return [1, 1, 0, 0];
    }
    if (!('width' in background)) {
      bind(gl, 'behind', background);
      return [1, 1, 0, 0];
    }
    const picture = background as Backdrop;
    if (!sizeOf(picture)[0]) return;
    const mark = [picture, 'currentSrc' in picture && picture.currentSrc, ...sizeOf(picture)];
    const moves = 'videoWidth' in picture || ('getContext' in picture && !unchanged);
    if (moves || mark.some((part, i) => part !== this.#uploaded[i])) this.#upload(picture);
    this.#uploaded = mark;
    const [across, down] = coverOf(picture, width, height);
    return [across, -down, (1 - across) / 2, (1 + down) / 2];
  }

  #upload(picture: Backdrop): void {
    const gl = this.#gl;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    try {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
    } catch (cause) {
      if ((cause as Error).name !== 'SecurityError') throw cause;
      throw new Error(
        'springwater: the background is from another origin. Serve it with CORS, and set its crossorigin attribute.',
        { cause },
      );
    } finally {
      gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    }
  }

  dispose(): void {
    this.#gl.deleteTexture(this.#texture);
  }
}
