// As much of PixiJS 8 as WaterView uses, so that building the package does not need it. This file is not shipped:
// users, and the test of the example, get PixiJS's own types.
declare module 'pixi.js' {
  export class Matrix {
    clone(): Matrix;
    append(other: Matrix): Matrix;
    applyInverse(point: { x: number; y: number }): { x: number; y: number };
  }

  export interface Renderer {
    name: string;
    globalUniforms: { globalUniformData: { projectionMatrix: Matrix; worldTransformMatrix: Matrix } };
  }

  export class RenderContainer {
    constructor(options: object);
    groupTransform: Matrix;
    render(renderer: Renderer): void;
    destroy(options?: DestroyOptions): void;
  }

  export type DestroyOptions = boolean | object;
}
