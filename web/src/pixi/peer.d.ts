// As much of PixiJS 8 as WaterView uses, so that building the package does not need it. This file is not shipped:
// users, and the test of the example, get PixiJS's own types.
declare module 'pixi.js' {
  export interface PointData {
    x: number;
    y: number;
  }

  export class Matrix {
    constructor(a?: number, b?: number, c?: number, d?: number, tx?: number, ty?: number);
    a: number;
    b: number;
    c: number;
    d: number;
    clone(): Matrix;
    append(other: Matrix): Matrix;
    invert(): Matrix;
    translate(x: number, y: number): Matrix;
    applyInverse(point: PointData): PointData;
    toArray(transpose: boolean): Float32Array;
  }

  export class Bounds {
    addFrame(left: number, top: number, right: number, bottom: number): void;
    containsPoint(x: number, y: number): boolean;
  }

  export class State {
    static for2d(): State;
    blendMode: string;
  }

  export interface Renderer {
    name: string;
    globalUniforms: {
      globalUniformData: {
        projectionMatrix: Matrix;
        worldTransformMatrix: Matrix;
        worldColor: number;
        offset: PointData;
      };
    };
  }

  export interface WebGLRenderer extends Renderer {
    gl: WebGL2RenderingContext;
    state: { set(state: State): void };
  }

  export class RenderContainer {
    constructor(options: { addBounds(bounds: Bounds): void; containsPoint(point: PointData): boolean });
    groupTransform: Matrix;
    groupColorAlpha: number;
    groupBlendMode: string;
    protected _bounds: Bounds;
    get bounds(): Bounds;
    getLocalBounds(): Bounds;
    isInteractive(): boolean;
    protected updateBounds(): void;
    protected onViewUpdate(): void;
    render(renderer: Renderer): void;
    destroy(options?: DestroyOptions): void;
  }

  export type DestroyOptions = boolean | object;
}
