#pragma once

#include <array>

#include "pool/basin.hpp"
#include "pool/nodes.hpp"
#include "springwater/curve.hpp"

namespace springwater {

/// A Catmull-Rom segment runs backwards in x once its neighbours are 5 times as wide. They count
/// as this many times at most.
inline constexpr float kWidestNeighbour = 4.5F;

/// px. Thinner water on land is a film: it makes no lake, floats nothing, and keeps no pool awake.
inline constexpr float kFilm = 0.3F;

struct SurfacePoint {
  double y = 0;      ///< px
  double slope = 0;  ///< dy/dx
  double index = 0;  ///< fractional node
  double give = 1;   ///< the share of the nodes' motion that shows: less than 1 near the floor
};

/// The surface as a curve in the plane, whatever model moves its nodes.
struct Profile {
  const Nodes* nodes = nullptr;
  const Basin* basin = nullptr;
  float back = 0;  ///< how far towards the last tick to look, 0 to 1

  /// As simulated, before the basin's cushion.
  [[nodiscard]] Vec2 node(int index) const;
  [[nodiscard]] int segment_at(double x) const;
  /// The fractional node at `x`, by straight distance between the two around it.
  [[nodiscard]] double index_at(double x) const;
  /// On the Catmull-Rom curve. `x` is clamped to the pool.
  [[nodiscard]] SurfacePoint at(double x) const;
  /// Lifts the x, y pairs from `first` to `last` that are near a tank's floor or under it.
  void cushion(float* first, const float* last) const;
  /// Whether flowing water is shallow or broken off in this segment or the next either side.
  [[nodiscard]] bool near_shore(int segment) const;
  /// The y in such a segment. Water runs straight there, and ends where it meets the true floor.
  [[nodiscard]] double shore_at(int segment, double x) const;
  /// Mends the y of a traced run's points in such segments.
  void follow_shore(Segments segments, int steps, float* points) const;
  /// px/s, the mean sideways speed at a fractional node.
  [[nodiscard]] double flow_at(double index) const;
  /// px², of the water between the walls.
  [[nodiscard]] double volume() const;
  [[nodiscard]] Bounds bounds() const;
  /// A quantity of the nodes, on the same spline, at a fractional node.
  [[nodiscard]] double interpolate(const float* values, double index) const;
  /// px by which the waves at a fractional node lie below those `reach` px either side.
  [[nodiscard]] double hollow(double index, double reach) const;
};

/// Turns nodes into x, y pairs. It keeps its weights from one call to the next.
class CurveWriter {
 public:
  /// `out` holds `curve_floats(segments, style)` floats.
  void write(const Profile& profile, Segments segments, CurveStyle style, float* out);

 private:
  static constexpr auto kMostSteps = static_cast<std::size_t>(limits::kCurveSteps.max);

  void weigh(CurveStyle style);

  CurveStyle style_{Curve::linear, 0};
  // For each step, twice over (x and y): the share of the gap before, across and after the segment.
  alignas(16) std::array<std::array<float, 2UL * kMostSteps>, 3> weights_{};
};

}  // namespace springwater
