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
export interface Water extends ClassHandle {
  configure(options: Record<string, number>): boolean;
  step(dt: number): boolean;
  splash(x: number, speed: number, radius: number): boolean;
  getCurvePoints(curve: number, steps: number, from: number, to: number): Float32Array;
  surfaceAt(x: number): number;
}

interface EmbindModule {
  pointsAt: number;
  dropletsAt: number;
  bodiesAt: number;
  crossingsAt: number;
  guestsAt: number;
  Water: {
    new(_0: Record<string, number>): Water;
  };
  writeCurve(water: Water, curve: number, steps: number, from: number, to: number, skip: number): number;
  writeSwell(water: Water, from: number, spacing: number, count: number): void;
  writeDroplets(water: Water): number;
  writeBodies(water: Water, first: number): number;
  writeBody(water: Water, id: number): void;
  writeCrossings(water: Water, first: number): number;
  floatGuests(water: Water, count: number, dt: number): void;
  refusal(): { error: number, subject: string, explanation: string } | null;
  propagationLimit(options: Record<string, number>): number;
  measure(part: { points: Float64Array } | { x: number, y: number, radius: number }): { x: number, y: number, area: number, reach: number } | null;
  optionsOf(water: Water): Record<string, number>;
  nodes(water: Water): number;
  asleep(water: Water): boolean;
  bounds(water: Water): { left: number, top: number, right: number, bottom: number };
  reset(water: Water): void;
  slopeAt(water: Water, x: number): number;
  velocityAt(water: Water, x: number): number;
  holdNode(water: Water, index: number, x: number, y: number): boolean;
  releaseNode(water: Water, index: number): boolean;
  addBody(water: Water, part: { points: Float64Array } | { x: number, y: number, radius: number }, start: Record<string, number>): number;
  dropRock(water: Water, x: number, y: number, radius: number): number;
  applyImpulse(water: Water, id: number, x: number, y: number, atPoint: boolean, atX: number, atY: number): boolean;
  removeBody(water: Water, id: number): boolean;
  shapeGuest(water: Water, id: number, parts: ({ points: Float64Array } | { x: number, y: number, radius: number })[]): number;
  removeGuest(water: Water, id: number): boolean;
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
