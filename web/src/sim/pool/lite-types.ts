// The small build's public types. They leave out all that it refuses.
import type { Body, RockOptions } from '../body.js';
import type { CrossingEvent, SplashEvent } from '../events.js';
import type { Model, WaterOptions, WaterSettings } from '../options.js';
import type { Water } from '../water.js';

/** How the surface moves. */
export type LiteModel = Exclude<Model, 'flow'>;

/** The options to set. One that is left out or undefined stays as it is. */
export interface LiteOptions extends Omit<WaterOptions, 'model' | 'floor'> {
  /** How the surface moves. @defaultValue 'springs' */
  model?: LiteModel;
}

/** What `dropRock` takes. */
export type LiteRockOptions = Pick<RockOptions, 'radius'>;

/** A rock that has been dropped. It can be read and removed, but not steered. */
export interface Rock extends Readonly<Omit<Body, 'applyImpulse' | 'moveTo'>> {}

type FullOnly =
  'addWater' | 'addSource' | 'explode' | 'addBody' | 'save' | 'restore' | 'checksum' | 'agitation' | 'volumeIn';
type Narrowed = 'configure' | 'bodies' | 'dropRock' | 'on';

/** A pool on the small build. A full one fits this type too. Pixels, y down, seconds, radians. */
export interface LiteWater extends Omit<Water, FullOnly | Narrowed> {
  /** The live rocks, oldest first, in an array that is the caller's own. */
  readonly bodies: Rock[];
  /** Changes options live, keeping the waves. A new width, node count or model lets go of held nodes. */
  configure(options: LiteOptions | WaterSettings): void;
  /** Drops a rock of `radius` px (12 by default) from `x`, `y` px. It splashes, sinks and is removed. */
  dropRock(x: number, y: number, radius?: number | LiteRockOptions): Rock;
  /** Listens for rocks that cross the surface, and returns the function that stops it. */
  on(type: 'enter' | 'exit', listener: (event: CrossingEvent<Rock>) => void): () => void;
  /** Listens for each impact on the surface. Those of `splash` are heard after the next `step`. */
  on(type: 'splash', listener: (event: SplashEvent<Rock>) => void): () => void;
}
