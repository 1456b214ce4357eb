// The parts of a mount that have no work until its water runs. With a bundler, the small tag loads them with its module.
import type { WaterOptions } from '../sim/options.js';
import type { Water } from '../sim/water.js';
import { Feed } from './feed.js';
import { listen } from './input.js';
import { Motion } from './motion.js';

export interface Running {
  createWater(options?: WaterOptions): Promise<Water>;
  listen: typeof listen;
  Feed: typeof Feed;
  Motion: typeof Motion;
}

export const runningOn = (createWater: Running['createWater']): Running => ({ createWater, listen, Feed, Motion });
