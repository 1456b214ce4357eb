// What a context holds for the painters: the programs and the noise, shared by all, and each one's own textures.
import { FEATURES, SAMPLERS, VERTEX } from './shader-head.js';
import { FRAGMENTS } from './shaders.js';

export type Gl = WebGL2RenderingContext;
export type Sampler = (typeof SAMPLERS)[number];
export type ProgramName = keyof typeof FRAGMENTS;

const NOISE_SIDE = 64;
/** Starts every shader. By default a fragment shader's int may have 16 bits, and what a sampler gives may have 8. */
const PREAMBLE = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
`;

/** Binds a texture to its sampler's unit, and makes that unit the active one. */
export function bind(gl: Gl, sampler: Sampler, texture: WebGLTexture | null): void {
  gl.activeTexture(gl.TEXTURE0 + SAMPLERS.indexOf(sampler));
  gl.bindTexture(gl.TEXTURE_2D, texture);
}

/** A texture has one texel to begin with, so that it is complete. */
export function makeTexture(gl: Gl, sampler: Sampler): WebGLTexture {
  const texture = gl.createTexture();
  bind(gl, sampler, texture);
  for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
    gl.texParameteri(gl.TEXTURE_2D, name, sampler === 'columns' ? gl.NEAREST : gl.LINEAR);
  for (const name of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
    gl.texParameteri(gl.TEXTURE_2D, name, sampler === 'noise' ? gl.REPEAT : gl.CLAMP_TO_EDGE);
  blank(gl, 1, 1);
  return texture;
}

/** Resizes and clears the bound texture. */
export function blank(gl: Gl, width: number, height: number): void {
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
}

export function makeProgram(gl: Gl, fragment: string, vertex = VERTEX): WebGLProgram {
  const program = gl.createProgram();
  const shaders = [vertex, fragment].map((source, i) => {
    const shader = gl.createShader(i ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER) as WebGLShader;
    gl.shaderSource(shader, PREAMBLE + source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return shader;
  });
  gl.linkProgram(program);
  const failed = !gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost();
  const log =
    failed && [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join('');
  for (const shader of shaders) gl.deleteShader(shader);
  if (failed) throw new Error(`springwater: a shader did not compile. ${log}`);
  gl.useProgram(program);
  for (const [unit, name] of SAMPLERS.entries()) gl.uniform1i(gl.getUniformLocation(program, name), unit);
  return program;
}

export class Shared {
  readonly noise: WebGLTexture;
  readonly #gl: Gl;
  readonly #quads: WebGLVertexArrayObject;
  readonly #buffer: WebGLBuffer;
  readonly #programs = new Map<string, [WebGLProgram, WebGLUniformLocation | null]>();

  constructor(gl: Gl) {
    this.#gl = gl;
    this.noise = makeTexture(gl, 'noise');
    let state = 1;
    const bytes = Uint8Array.from({ length: 4 * NOISE_SIDE ** 2 }, () => {
      state = (state * 16807) % 2147483647;
      return state >> 8;
    });
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, NOISE_SIDE, NOISE_SIDE, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);

    this.#quads = gl.createVertexArray();
    this.#buffer = gl.createBuffer();
    gl.bindVertexArray(this.#quads);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    for (const location of [0, 1]) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 32, 16 * location);
      gl.vertexAttribDivisor(location, 1);
    }
  }

  /** One draw call. `quads` has eight floats for each, as the vertex shader takes them. */
  draw(name: ProgramName, uniforms: Float32Array, quads: number[], features: Record<string, boolean> = {}): void {
    const gl = this.#gl;
    if (!quads.length) return;
    // A program for each set of features: software WebGL runs both sides of a branch.
    const defines = FEATURES.map((feature) => `#define ${feature} ${!!features[feature]}\n`).join('');
    let entry = this.#programs.get(name + defines);
    if (!entry) {
      const program = makeProgram(gl, defines + FRAGMENTS[name]);
      entry = [program, gl.getUniformLocation(program, 'uniforms')];
      this.#programs.set(name + defines, entry);
    }
    gl.useProgram(entry[0]);
    gl.uniform4fv(entry[1], uniforms);
    gl.bindVertexArray(this.#quads);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(quads), gl.STREAM_DRAW);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, quads.length / 8);
  }

  dispose(): void {
    const gl = this.#gl;
    for (const [program] of this.#programs.values()) gl.deleteProgram(program);
    gl.deleteTexture(this.noise);
    gl.deleteVertexArray(this.#quads);
    gl.deleteBuffer(this.#buffer);
  }
}
