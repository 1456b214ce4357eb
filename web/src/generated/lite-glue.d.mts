// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
interface WasmModule {
}

export interface ClassHandle {
  isAliasOf(other: ClassHandle): boolean;
  delete(): void;
  deleteLater(): this;
  isDeleted(): boolean;
  // @ts-ignore - If targeting lower than ESNext, this symbol might not exist.
  [Symbol.dispose](): void;
  clone(): this;
}
export interface Scene extends ClassHandle {
  step(dt: number): boolean;
}

export interface Water extends Scene {
  configure(): boolean;
  splash(x: number, speed: number, radius: number): boolean;
  getCurvePoints(curve: number, steps: number, from: number, to: number, skip: number): number;
  contain(points: number, rings: number, pivotX: number, pivotY: number): boolean;
  turn(angle: number): boolean;
  angle(): number;
  restLevel(): number;
  surfaceAt(x: number): number;
}

interface EmbindModule {
  refusalAt: number;
  reserveScratch(bytes: number): number;
  dropletsAt: number;
  bubblesAt: number;
  parcelsAt: number;
  bodiesAt: number;
  crossingsAt: number;
  answerAt: number;
  optionsAt: number;
  Scene: {};
  writeOutlines(water: Scene, left: number, top: number, right: number, bottom: number, curve: number, steps: number): boolean;
  writeSpan(water: Scene, x: number, y: number, liquid: number): void;
  writeBounds(water: Scene, withFalls: boolean): void;
  wetAt(water: Scene, x: number, y: number): boolean;
  writeDroplets(water: Scene): number;
  writeBubbles(water: Scene): number;
  writeParcels(water: Scene): number;
  writeBodies(water: Scene, first: number): number;
  bodyCount(water: Scene): number;
  parcelTicks(water: Scene, index: number): number;
  writeBody(water: Scene, id: number): void;
  writeEvents(water: Scene, first: number): number;
  writeOptions(water: Scene): void;
  asleep(water: Scene): boolean;
  volume(water: Scene): number;
  dropRock(water: Scene, x: number, y: number, radius: number): number;
  removeBody(water: Scene, id: number): boolean;
  pointsAt: number;
  Water: {
    new(): Water;
  };
  propagationLimit(): number;
  sample(water: Water, field: number, x: number): number;
  writeSamples(water: Water, field: number, from: number, spacing: number, count: number): void;
  nodes(water: Water): number;
  reset(water: Water): boolean;
  holdNode(water: Water, index: number, x: number, y: number): boolean;
  releaseNode(water: Water, index: number): boolean;
  setSurface(water: Water, heights: number, speeds: number): boolean;
  slosh(water: Water, speed: number): boolean;
  throwSpray(water: Water, x: number, speed: number, radius: number): boolean;
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
