#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "springwater/body.hpp"
#include "springwater/curve.hpp"
#include "springwater/options.hpp"
#include "springwater/status.hpp"

namespace springwater {

inline constexpr double kDefaultSplashRadius = 24;  ///< px
inline constexpr double kDefaultRockRadius = 12;    ///< px
inline constexpr double kRockDensity = 2.6;         ///< relative to water: granite

/// Checks a part as `Water::add_body` would, and measures it.
Status measure(const Part& part, PartMeasures& measures);

class Simulation;

/// One pool of water. Nothing throws, and `step` never allocates.
class Water {
 public:
  /// Empty if refused; `status` then says why.
  static std::optional<Water> create(const Options& options = {}, Status* status = nullptr);
  Water(Water&&) noexcept;
  Water& operator=(Water&&) noexcept;
  Water(const Water&) = delete;
  Water& operator=(const Water&) = delete;
  ~Water();

  /// Keeps the waves. A new width, node count, model or margin resamples them and lets go of held nodes.
  Status configure(const Options& options);
  [[nodiscard]] const Options& options() const;
  [[nodiscard]] int nodes() const;

  /// Advances `dt` seconds in fixed ticks. A negative or NaN `dt` counts as 0.
  void step(double dt = kTick);
  [[nodiscard]] bool asleep() const;
  /// Removes waves, droplets and holds. Bodies stay.
  void reset();

  /// Pushes the surface at `speed` px/s, positive down. `radius` 0 kicks the two nearest nodes.
  Status splash(double x, double speed, double radius = kDefaultSplashRadius);
  Status hold_node(int index, Vec2 place);
  Status release_node(int index);

  /// The fewest segments that cover an x range.
  [[nodiscard]] Segments segments(double from, double to) const;
  /// Writes `curve_floats(segments, style)` floats. A linear curve of 1 step gives the nodes.
  Status curve_points(Segments segments, CurveStyle style, std::span<float> out) const;
  [[nodiscard]] double surface_at(double x) const;
  [[nodiscard]] double slope_at(double x) const;
  [[nodiscard]] double velocity_at(double x) const;
  /// A box that holds all the nodes, and the floor.
  [[nodiscard]] Bounds bounds() const;
  /// The swell's share of the height, positive down. It goes on beyond the ends.
  [[nodiscard]] double swell_at(double x) const;

  Status add_body(const BodyDef& def, BodyId* id = nullptr);
  Status drop_rock(Vec2 place, double radius = kDefaultRockRadius, BodyId* id = nullptr);
  /// `impulse` is in px³/s: a body's mass is its density times its area.
  Status apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> point = {});
  Status remove_body(BodyId id);
  [[nodiscard]] std::size_t body_count() const;
  /// In order of creation. An index past the end gives id 0.
  [[nodiscard]] BodyState body(std::size_t index) const;
  /// A body that is not in the pool gives id 0.
  [[nodiscard]] BodyState find_body(BodyId id) const;
  /// Those of the last `step`.
  [[nodiscard]] std::span<const Crossing> crossings() const;
  /// Fills `out` as far as it goes, and returns how many it wrote.
  [[nodiscard]] std::size_t droplets(std::span<Droplet> out) const;

  /// Registers a body of another engine. Its parts are given around its centre of mass.
  Status add_guest(std::span<const Part> parts, BodyId* id);
  /// Gives a guest new parts. It stays in or out of the water, and so crosses nothing.
  Status reshape_guest(BodyId id, std::span<const Part> parts);
  /// Call for each guest before each step, of `dt` seconds, of its engine.
  Status float_guest(BodyId id, const GuestState& state, double dt, GuestResponse& response);
  Status remove_guest(BodyId id);

 private:
  explicit Water(std::unique_ptr<Simulation> simulation);

  std::unique_ptr<Simulation> simulation_;
};

}  // namespace springwater
