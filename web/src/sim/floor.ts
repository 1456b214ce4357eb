import { FLOOR_POINTS } from '../generated/rules.js';
import { refuse } from './check.js';
import { checkPoints, type Points } from './points.js';

export function checkFloor(points: Points): readonly number[] {
  const floor = checkPoints('floor', points, FLOOR_POINTS);
  for (let i = 2; i < floor.length; i += 2) {
    if (floor[i] < floor[i - 2])
      refuse(RangeError, `the x of floor point ${i / 2}`, `at least ${floor[i - 2]}, that of the one before`, floor[i]);
  }
  return Object.freeze(floor);
}
