// The chunk that follows the small tag's first paint.
import { type Running, runningOn } from '../mount/running.js';
import { createWater } from '../sim/lite.js';

export const running: Running = runningOn(createWater);
