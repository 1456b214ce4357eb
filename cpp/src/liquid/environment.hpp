#pragma once

#include "liquid/substances.hpp"
#include "springwater/limits.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// Whether a point is where float32 can still place it.
constexpr bool in_world(Vec2 point) { return limits::kPosition.holds(point.x) && limits::kPosition.holds(point.y); }

/// What holds all over a liquid: its extent, what pulls on it, and what it is like.
struct Environment {
  [[nodiscard]] bool spans(double x) const { return x >= left && x <= right; }
  /// Whether a wall stops what would leave the pool by going between these two x.
  [[nodiscard]] bool walls_in(double from, double to) const { return walled && spans(from) && !spans(to); }
  /// dy/dx of water at rest.
  [[nodiscard]] double rest_slope() const { return -gravity_x / gravity; }
  [[nodiscard]] std::size_t liquid_count() const { return substances != nullptr ? substances->count() : 1; }
  /// One liquid of the scene.
  [[nodiscard]] const Substance& operator[](LiquidId id) const {
    return substances != nullptr ? (*substances)[id] : liquid;
  }
  /// The mean density of an area of liquid.
  [[nodiscard]] double density_of(const Makeup& makeup, double area) const {
    return substances != nullptr ? substances->mean_of(makeup.of(area)).density : liquid.density;
  }
  /// px/s, the speed that a liquid does not pass as it falls. A thick one comes down in a slow rope.
  [[nodiscard]] double fall_speed(LiquidId id) const {
    constexpr double kRope = 320;  // px^1.5/s^0.5
    return (*this)[id].thickness > 0 ? kRope * std::sqrt(gravity / (*this)[id].thickness) : 1e9;
  }

  double left = 0;        ///< px
  double right = 0;       ///< px
  double bottom = 0;      ///< px, the y of the lowest ground
  double resolution = 1;  ///< px; the surface has no finer detail
  double gravity = 0;     ///< px/s²
  double gravity_x = 0;   ///< px/s², rightward
  Substance liquid{};
  bool walled = true;                      ///< endlessly tall walls stand at `left` and `right`
  bool keeps_volume = false;               ///< what is poured in stays; otherwise it only churns the surface
  const Substances* substances = nullptr;  ///< null unless there are other liquids than `liquid`
};

}  // namespace springwater
