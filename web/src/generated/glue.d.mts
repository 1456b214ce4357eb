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
  configure(options: Record<string, number>, floor: Float64Array): boolean;
  step(dt: number): boolean;
  splash(x: number, speed: number, radius: number): boolean;
  getCurvePoints(curve: number, steps: number, from: number, to: number): Float32Array;
  surfaceAt(x: number): number;
}

interface EmbindModule {
  pointsAt: number;
  dropletsAt: number;
  bubblesAt: number;
  parcelsAt: number;
  sourcesAt: number;
  bodiesAt: number;
  crossingsAt: number;
  guestsAt: number;
  reserveSnapshot(bytes: number): number;
  measure(part: { points: Float64Array } | { x: number, y: number, radius: number }): Record<string, number>;
  Water: {
    new(_0: Record<string, number>, _1: Float64Array): Water;
  };
  addBody(water: Water, part: { points: Float64Array } | { x: number, y: number, radius: number }, start: Record<string, number>): number;
  dropRock(water: Water, x: number, y: number, radius: number): number;
  applyImpulse(water: Water, id: number, x: number, y: number, atX: number, atY: number): boolean;
  moveBody(water: Water, id: number, x: number, y: number, angle: number): boolean;
  setTraits(water: Water, id: number, fields: Record<string, number>): boolean;
  factsOf(water: Water, id: number): Record<string, number>;
  birthOf(water: Water, id: number): number;
  coordinateOf(water: Water, id: number, index: number): number;
  removeBody(water: Water, id: number): boolean;
  shapeGuest(water: Water, id: number, parts: ({ points: Float64Array } | { x: number, y: number, radius: number })[]): number;
  removeGuest(water: Water, id: number): boolean;
  guestId(water: Water, index: number): number;
  guestTag(water: Water, index: number): number;
  writeCurve(water: Water, curve: number, steps: number, from: number, to: number, skip: number): number;
  sample(water: Water, field: number, x: number): number;
  writeSamples(water: Water, field: number, from: number, spacing: number, count: number): void;
  save(water: Water): number;
  restore(water: Water, size: number): boolean;
  optionsHash(water: Water): number;
  writeBubbles(water: Water): number;
  writeParcels(water: Water): number;
  writeSources(water: Water): number;
  writeDroplets(water: Water): number;
  writeBodies(water: Water, first: number): number;
  writeBody(water: Water, id: number): void;
  writeCrossings(water: Water, first: number): number;
  floatGuests(water: Water, count: number, dt: number): void;
  refusal(): { error: number, subject: string, explanation: string } | null;
  propagationLimit(options: Record<string, number>): number;
  optionsOf(water: Water): Record<string, number>;
  nodes(water: Water): number;
  asleep(water: Water): boolean;
  bounds(water: Water): Record<string, number>;
  reset(water: Water): void;
  holdNode(water: Water, index: number, x: number, y: number): boolean;
  releaseNode(water: Water, index: number): boolean;
  refill(water: Water, y: number, depth: number, gravityX: number, swellHeight: number): boolean;
  floorOf(water: Water): Float64Array;
  setSurface(water: Water, ys: Float64Array, flows: Float64Array): boolean;
  addWater(water: Water, x: number, area: number): number;
  slosh(water: Water, speed: number): boolean;
  explode(water: Water, x: number, y: number, radius: number, speed: number): boolean;
  throwSpray(water: Water, x: number, speed: number, radius: number): boolean;
  putSource(water: Water, id: number, fields: Record<string, number>): number;
  removeSource(water: Water, id: number): boolean;
  volume(water: Water): number;
  foamy(water: Water): boolean;
  checksum(water: Water): number;
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
