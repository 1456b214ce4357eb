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
  setTile(column: number, row: number, solid: boolean): boolean;
  dig(radius: number, points: number): boolean;
  build(radius: number, points: number): boolean;
  fill(radius: number, points: number, liquid: number): number;
  solidAt(x: number, y: number): boolean;
  writeGround(left: number, top: number, right: number, bottom: number): boolean;
  splash(x: number, y: number, speed: number, radius: number): boolean;
  addWater(x: number, y: number, area: number, liquid: number): number;
  surfaceAt(x: number, y: number): number;
  flowAt(x: number, y: number): number;
  crest(): number;
  size(): number;
  hasOpenEdges(): boolean;
  flows(): boolean;
  isSolid(column: number, row: number): boolean;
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
  Water: {
    new(_0: number, _1: number, _2: number, _3: number, _4: number, _5: boolean, _6: boolean, _7: number, _8: number): Water;
  };
  reset(water: Water): boolean;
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
  factsAt: number;
  hollowSurfaceAt: number;
  writeHollowSurface(water: Scene, id: number): boolean;
  addBody(water: Scene): number;
  dropCollidingRock(water: Scene, x: number, y: number, radius: number): number;
  applyImpulse(water: Scene, id: number, x: number, y: number, atX: number, atY: number): boolean;
  setVelocity(water: Scene, id: number, vx: number, vy: number, spin: number): boolean;
  moveBody(water: Scene, id: number, x: number, y: number, angle: number): boolean;
  setTraits(water: Scene, id: number): boolean;
  setContents(water: Scene, id: number, area: number): boolean;
  setDensity(water: Scene, id: number, density: number): boolean;
  densityOf(water: Scene, id: number): number;
  massOf(water: Scene, id: number): number;
  writeFacts(water: Scene, id: number, dip: number): void;
  fingerprintOf(water: Scene, id: number): number;
  coordinateOf(water: Scene, id: number, index: number): number;
  guestsAt: number;
  shapeGuest(water: Scene, id: number, count: number): number;
  floatGuests(water: Scene, count: number, dt: number): void;
  removeGuest(water: Scene, id: number): boolean;
  guestId(water: Scene, index: number): number;
  guestTag(water: Scene, index: number): number;
  save(water: Scene): number;
  restore(water: Scene, size: number): boolean;
  optionsHash(water: Scene): number;
  checksum(water: Scene): number;
  sourcesAt: number;
  explode(water: Scene, x: number, y: number, radius: number, speed: number): boolean;
  putSource(water: Scene, id: number, x: number, y: number, rate: number, vx: number, onFloor: boolean, vy: number, level: number, liquid: number): number;
  removeSource(water: Scene, id: number): boolean;
  volumeIn(water: Scene, radius: number, points: number, liquid: number): number;
  writeSources(water: Scene): number;
  agitation(water: Scene, from: number, to: number): number;
  liquidsAt: number;
  reactionsAt: number;
  particleLiquidsAt: number;
  writeLiquids(water: Water): void;
  writeReactions(water: Water): number;
  liquidAt(water: Water, x: number, y: number): number;
  writeDropletLiquids(water: Water): number;
  writeBubbleLiquids(water: Water): number;
  writeParcelLiquids(water: Water): number;
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
