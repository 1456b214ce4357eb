// What particles and streams need of the water that they are in or over: a liquid, or what a hollow body holds.
#pragma once

#include "liquid/disturbance.hpp"
#include "liquid/environment.hpp"
#include "liquid/floor.hpp"

namespace springwater {

/// px. Thinner water on land is a film: it makes no lake, floats nothing, and keeps no pool awake.
inline constexpr float kFilm = 0.3F;

/// The water in one gap, at one x.
struct Column {
  double surface = 0;        ///< px; the floor, where it is dry
  double floor = 0;          ///< px
  bool bottomless = false;   ///< past an edge of the ground, whose y the other two then give
  bool roofed = false;       ///< the gap is full, and `surface` is its roof
  bool buried = false;       ///< the point is in ground, and the first two are its own y
  double pressure = 0;       ///< px of water that press on its roof, if it is full
  LiquidId liquid = kWater;  ///< the one on top

  [[nodiscard]] bool wet() const { return floor - surface >= kFilm; }
};

/// For each liquid in a gap, the y of its top and of its underside. Those of one that is not there are where it would
/// lie.
using Spans = std::array<Range, limits::kLiquids>;

/// How the water moves, apart from its waves.
struct Current {
  Vec2 velocity;           ///< px/s: the mean flow sideways, and the swell's heave
  double swell_slope = 0;  ///< dy/dx
  double sinking = 0;      ///< px/s, downward, of water that runs down a shaft or into a drain
};

class Medium {
 public:
  Medium() = default;
  Medium(const Medium&) = delete;
  Medium& operator=(const Medium&) = delete;
  virtual ~Medium() = default;

  [[nodiscard]] virtual const Environment& environment() const = 0;
  [[nodiscard]] virtual Column column_at(Vec2 point) const = 0;
  /// A cheaper `column_at` for particles. It is exact only near the surface.
  [[nodiscard]] virtual Column glance_at(Vec2 point) const { return column_at(point); }
  /// The y of the floor that `column_at` gives, which may be cheaper to find alone.
  [[nodiscard]] virtual double floor_under(Vec2 point) const { return glance_at(point).floor; }
  /// The layers in the gap that holds a point, `back` ticks ago. Empty where it is dry, or if there is only one liquid.
  [[nodiscard]] virtual std::optional<Spans> layers_at(Vec2 /*point*/, float /*back*/) const { return {}; }
  /// Whether one point is in a body's hollow, and the other is not in that one.
  [[nodiscard]] virtual bool parts(Vec2 /*a*/, Vec2 /*b*/) const { return false; }
  /// Over `reach` px each side of the point.
  [[nodiscard]] virtual Current current_at(Vec2 point, double reach) const = 0;
  /// px/s, the sideways part of that alone.
  [[nodiscard]] virtual double drift_at(Vec2 point) const { return current_at(point, 0).velocity.x; }
  /// The first solid on a straight path, but for the walls at the ends, and ground that is always under water.
  [[nodiscard]] virtual std::optional<Hit> cast(Vec2 /*from*/, Vec2 /*to*/) const { return {}; }
  /// Whether water that is taken at a point is gone from there.
  [[nodiscard]] virtual bool can_drain(Vec2 point) const {
    return environment().keeps_volume && environment().spans(point.x);
  }

  virtual void take(const Disturbance& disturbance) = 0;
  /// Takes up to `area` px² from the gap that holds a point, of the water that stands above the y `intake`: of one
  /// liquid, or of any.
  virtual void drain(Vec2 /*place*/, double /*intake*/, double /*area*/, std::optional<LiquidId> /*liquid*/) {}
};

/// The liquid on top in the gap that holds a point.
inline LiquidId top_liquid_at(const Medium& medium, Vec2 point) {
  return medium.environment().substances != nullptr ? medium.glance_at(point).liquid : kWater;
}

/// The liquid whose layer is at a point, or nearest to it in its gap.
inline LiquidId nearest_liquid(const Medium& medium, Vec2 point, float back) {
  const std::optional<Spans> spans = medium.layers_at(point, back);
  if (!spans) return top_liquid_at(medium, point);
  std::optional<LiquidId> found;
  for (const LiquidId liquid : medium.environment().substances->order()) {
    const auto [top, underside] = (*spans)[liquid];
    if (top < underside && (!found || point.y < underside)) found = liquid;
  }
  return found.value_or(kWater);
}

}  // namespace springwater
