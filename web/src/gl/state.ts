// Borrowing a context that belongs to someone else.
import type { Gl } from './resources.js';
import { SAMPLERS } from './shader-head.js';

const switchesOf = (gl: Gl): number[] => [
  gl.BLEND,
  gl.CULL_FACE,
  gl.DEPTH_TEST,
  gl.STENCIL_TEST,
  gl.SCISSOR_TEST,
  gl.RASTERIZER_DISCARD,
  gl.SAMPLE_ALPHA_TO_COVERAGE,
];

/** The settings for uploading pixels, each with the value that the painter needs. */
const packingOf = (gl: Gl): number[][] => [
  [gl.UNPACK_ALIGNMENT, 1],
  ...[
    gl.UNPACK_FLIP_Y_WEBGL,
    gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL,
    gl.UNPACK_ROW_LENGTH,
    gl.UNPACK_SKIP_ROWS,
    gl.UNPACK_SKIP_PIXELS,
  ].map((name) => [name, 0]),
];

/** Puts a context in the state that the painter starts from. */
export function prepare(gl: Gl): void {
  for (const name of switchesOf(gl)) gl.disable(name);
  for (const [name, value] of packingOf(gl)) gl.pixelStorei(name, value);
  for (const unit of SAMPLERS.keys()) gl.bindSampler(unit, null);
  gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, null);
  gl.colorMask(true, true, true, true);
  gl.blendEquation(gl.FUNC_ADD);
}

/** The shaders have one output, and WebGL draws nothing while more attachments wait for one. */
function borrowFirstAttachment(gl: Gl, framebuffer: WebGLFramebuffer): () => void {
  const choose = (drawn: number[], read: number): void => {
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
    gl.drawBuffers(drawn);
    gl.readBuffer(read);
  };
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  const drawn = Array.from({ length: gl.getParameter(gl.MAX_DRAW_BUFFERS) }, (_, i) =>
    gl.getParameter(gl.DRAW_BUFFER0 + i),
  );
  const read = gl.getParameter(gl.READ_BUFFER);
  choose([gl.COLOR_ATTACHMENT0], gl.COLOR_ATTACHMENT0);
  return () => choose(drawn, read);
}

/** Notes all that `prepare` and the painter change. Returns the function that puts it back. */
export function borrow(gl: Gl): () => void {
  // biome-ignore lint/suspicious/noExplicitAny: each parameter has a type of its own, and goes back where it came from
  const read = (...names: number[]): any[] => names.map((name) => gl.getParameter(name));
  const switches = switchesOf(gl).map((name) => [name, +gl.isEnabled(name)]);
  const packing = packingOf(gl).map(([name]) => [name, gl.getParameter(name)]);
  const [active, program, quads, buffer, unpack, target] = read(
    gl.ACTIVE_TEXTURE,
    gl.CURRENT_PROGRAM,
    gl.VERTEX_ARRAY_BINDING,
    gl.ARRAY_BUFFER_BINDING,
    gl.PIXEL_UNPACK_BUFFER_BINDING,
    gl.DRAW_FRAMEBUFFER_BINDING,
  );
  const [source, storage, viewport, mask] = read(
    gl.READ_FRAMEBUFFER_BINDING,
    gl.RENDERBUFFER_BINDING,
    gl.VIEWPORT,
    gl.COLOR_WRITEMASK,
  );
  const blend = read(
    gl.BLEND_SRC_RGB,
    gl.BLEND_DST_RGB,
    gl.BLEND_SRC_ALPHA,
    gl.BLEND_DST_ALPHA,
    gl.BLEND_EQUATION_RGB,
    gl.BLEND_EQUATION_ALPHA,
  );
  const units = SAMPLERS.map((_, unit) => {
    gl.activeTexture(gl.TEXTURE0 + unit);
    return read(gl.TEXTURE_BINDING_2D, gl.SAMPLER_BINDING);
  });
  const giveBackAttachments = target && borrowFirstAttachment(gl, target);

  return () => {
    giveBackAttachments?.();
    for (const [name, on] of switches) gl[on ? 'enable' : 'disable'](name);
    for (const [name, value] of packing) gl.pixelStorei(name, value);
    for (const [unit, [texture, sampler]] of units.entries()) {
      gl.activeTexture(gl.TEXTURE0 + unit);
      gl.bindTexture(gl.TEXTURE_2D, texture);
      gl.bindSampler(unit, sampler);
    }
    gl.activeTexture(active);
    gl.useProgram(program);
    gl.bindVertexArray(quads);
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    gl.bindBuffer(gl.PIXEL_UNPACK_BUFFER, unpack);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, target);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
    gl.bindRenderbuffer(gl.RENDERBUFFER, storage);
    gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    gl.colorMask(mask[0], mask[1], mask[2], mask[3]);
    gl.blendFuncSeparate(blend[0], blend[1], blend[2], blend[3]);
    gl.blendEquationSeparate(blend[4], blend[5]);
  };
}
