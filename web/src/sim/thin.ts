/** px by which a thinned curve may stray. */
const TOLERANCE = 0.04;

/**
 * Drops, in place, the points that a straight line would pass anyway: most of them, and painting costs by the point.
 * From each kept point, `low` and `high` bound the slopes that stay near all the points since.
 */
export function thin(points: Float32Array): Float32Array {
  let kept = 0;
  let low = -Infinity;
  let high = Infinity;
  for (let i = 2; i < points.length; i += 2) {
    const slope = (points[i + 1] - points[kept + 1]) / (points[i] - points[kept]);
    if (!(slope >= low && slope <= high) && i - 2 > kept) {
      kept += 2;
      points[kept] = points[i - 2];
      points[kept + 1] = points[i - 1];
      low = -Infinity;
      high = Infinity;
    }
    const rise = points[i + 1] - points[kept + 1];
    const run = points[i] - points[kept];
    if (run > 0) {
      low = Math.max(low, (rise - TOLERANCE) / run);
      high = Math.min(high, (rise + TOLERANCE) / run);
    }
  }
  return points.copyWithin(kept + 2, -2).subarray(0, kept + 4);
}
