// Every curve is a segment's first node plus shares of three gaps: before, across and after it.
#pragma once

#include "springwater/curve.hpp"

namespace springwater {

struct Gaps {
  double before;
  double across;
  double after;
};

constexpr double dot(Gaps a, Gaps b) { return a.before * b.before + a.across * b.across + a.after * b.after; }

/// `start` is the value at the left of `segment`, in a row of `count`.
constexpr Gaps gaps_around(const float* start, int segment, int count) {
  const double across = start[1] - start[0];
  return {segment > 0 ? start[0] - start[-1] : across, across, segment + 2 < count ? start[2] - start[1] : across};
}

constexpr Gaps catmull_rom(double t) {
  const double s = 1 - t;
  return {t * s * s / 2, t * (0.5 + t * (1.5 - t)), -t * t * s / 2};
}

/// The derivative of `catmull_rom`.
constexpr Gaps catmull_rom_rate(double t) {
  return {0.5 + t * (1.5 * t - 2), 0.5 + 3 * t * (1 - t), t * (1.5 * t - 1)};
}

/// A segment holds the second half of the Bézier arc around its first node and the first half of
/// the arc around its second. They meet at its midpoint.
constexpr Gaps quadratic(double t) {
  const double bend = (t - 0.5) * (t - 0.5) / 2;
  return t < 0.5 ? Gaps{-bend, t + bend, 0} : Gaps{0, t - bend, bend};
}

constexpr Gaps shares(Curve curve, double t) {
  if (curve == Curve::catmull_rom) return catmull_rom(t);
  return curve == Curve::quadratic ? quadratic(t) : Gaps{0, t, 0};
}

}  // namespace springwater
