// A full frame of the WebGL look: what its light costs the main thread, and all of it against one textured quad.
import { createRenderer } from '../../dist/gl/index.js';
import { createWater, presets } from '../../dist/index.js';
import { race, ratio, timed } from './timing.js';

const [WIDTH, HEIGHT] = [1280, 720];

/** @returns {WebGL2RenderingContext} */
const makeContext = () =>
  /** @type {WebGL2RenderingContext} */ (
    new OffscreenCanvas(WIDTH, HEIGHT).getContext('webgl2', { antialias: false, depth: false })
  );

const ROUNDS = 101;

/** Reading a pixel makes the browser finish the frame. @param {WebGL2RenderingContext} gl */
const finish = (gl) => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));

/** @param {WebGL2RenderingContext} gl @param {() => void} draw */
const frames = (gl, draw) =>
  timed((count) => {
    for (let i = 0; i < count; i++) {
      draw();
      finish(gl);
    }
  });

/** @param {ImageBitmap} picture */
function quad(picture) {
  const gl = makeContext();
  const program = gl.createProgram();
  const sources = [
    'out vec2 at; void main() { at = vec2(gl_VertexID & 1, gl_VertexID >> 1); gl_Position = vec4(2. * at - 1., 0, 1); }',
    'precision highp float; uniform sampler2D picture; in vec2 at; out vec4 color; void main() { color = texture(picture, at); }',
  ];
  for (const [i, source] of sources.entries()) {
    const shader = /** @type {WebGLShader} */ (gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER));
    gl.shaderSource(shader, `#version 300 es\n${source}`);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, picture);
  return frames(gl, () => gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4));
}

/** @returns {Promise<import('./rows.js').Row[]>} half of it water, in mid-splash, with five crates */
export async function lookRows() {
  const paper = new OffscreenCanvas(WIDTH, HEIGHT);
  paper.getContext('2d')?.fillRect(0, 0, WIDTH, HEIGHT);
  const background = paper.transferToImageBitmap();
  const water = await createWater({ ...presets.pond, width: WIDTH, y: HEIGHT / 2, depth: HEIGHT / 2 });
  for (let i = 1; i <= 5; i++) water.addBody({ shape: 'box', width: 54, height: 38, x: 200 * i, y: HEIGHT / 2 });
  water.dropRock(500, 100, 16);
  for (let i = 0; i < 42; i++) water.step();
  const gl = makeContext();
  const renderer = createRenderer(/** @type {OffscreenCanvas} */ (gl.canvas), { preset: 'pond' });
  const [ours, plain] = await race(
    frames(gl, () => renderer.render(water, { background })),
    quad(background),
  );

  /** @type {number[][]} µs in `render` alone, with light and without. The first rounds warm the compilers up. */
  const times = [[], []];
  for (let round = -ROUNDS; round < ROUNDS; round++) {
    for (const [i, light] of [undefined, 0].entries()) {
      renderer.configure({ light });
      const time = await timed(() => renderer.render(water, { background }))(1);
      finish(gl);
      if (round >= 0) times[i].push(1000 * time);
    }
  }
  return [
    { name: 'a 1280 × 720 WebGL frame / one textured quad', ...ratio(ours, plain) },
    { name: "that frame's main thread: with light / without", most: 1.3, ...ratio(times[0], times[1]) },
  ];
}
