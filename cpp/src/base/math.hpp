// The C library's sin, cos and exp differ between platforms in their last bit. These do not.
#pragma once

#include <cmath>
#include <numbers>

#include "springwater/vec2.hpp"

namespace springwater {

inline constexpr double kTau = 2 * std::numbers::pi;

constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator*(Vec2 a, double scale) { return {a.x * scale, a.y * scale}; }
constexpr double dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 rotate(Vec2 a, Vec2 turn) { return {a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x}; }
inline double length(Vec2 a) { return std::sqrt(dot(a, a)); }

// By value, unlike std::min and its kin, which keeps the module small.
constexpr double min(double a, double b) { return b < a ? b : a; }
constexpr double max(double a, double b) { return a < b ? b : a; }
/// NaN gives `low`.
constexpr double clamp(double value, double low, double high) { return min(max(low, value), high); }
constexpr double cap(double value, double limit) { return clamp(value, -limit, limit); }
constexpr double mix(double a, double b, double share) { return a + (b - a) * share; }
constexpr double sign_of(double value) { return value < 0 ? -1 : 1; }
constexpr float narrow(double value) { return static_cast<float>(value); }

/// The same angle, within half a turn of 0.
inline double short_way(double angle) { return angle - kTau * std::floor(angle / kTau + 0.5); }

/// `value`, clamped and rounded down.
inline int floor_within(double value, int low, int high) {
  return static_cast<int>(std::floor(clamp(value, low, high)));
}

/// (cos, sin) of an angle in turns.
Vec2 cos_sin(double turns);

/// e^-x, for x >= 0.
double exp_minus(double x);
/// ∛x, for x >= 0.
double cube_root(double x);
/// tanh x, for x >= 0.
double tanh_of(double x);

/// The least box that holds two others.
constexpr Bounds join(const Bounds& a, const Bounds& b) {
  return {{min(a.low.x, b.low.x), min(a.low.y, b.low.y)}, {max(a.high.x, b.high.x), max(a.high.y, b.high.y)}};
}
constexpr Bounds box_of(Vec2 a, Vec2 b) { return join({a, a}, {b, b}); }

}  // namespace springwater
