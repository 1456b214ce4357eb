#pragma once

#include <memory>

#include "springwater/scene.hpp"

namespace springwater {

/// A closed vessel for a pool, of any shape.
struct Vessel {
  std::span<const Vec2> points;          ///< px; outer rings run clockwise on the screen, and holes the other way
  std::span<const std::uint32_t> rings;  ///< the number of points in each
  Vec2 pivot;                            ///< px, about which it turns
};

struct PoolParts;
struct PoolState;

/// A pool: water with one surface at each x, on a row of nodes.
class Water final : public Scene {
 public:
  /// Empty if refused; `status` then says why.
  static std::optional<Water> create(const Options& options = {}, Status* status = nullptr);
  Water(Water&&) noexcept;
  Water& operator=(Water&&) noexcept;
  Water(const Water&) = delete;
  Water& operator=(const Water&) = delete;
  ~Water() override;

  /// Keeps the waves. A new width, node count, model or margin resamples them and lets go of held nodes.
  Status configure(const Options& options);
  [[nodiscard]] int nodes() const;

  /// Puts the pool in a vessel, or with no points takes it out. Its liquid is what stands under `y` while it is
  /// upright. Waves and bodies meet it, and droplets and streams do not. It needs a model other than flow, and closed
  /// ends.
  Status contain(const Vessel& vessel);
  /// Turns that vessel to an angle, clockwise. The pool's coordinates stay upright, and its liquid keeps its area.
  Status turn(double angle);
  /// rad, within half a turn of 0.
  [[nodiscard]] double angle() const;
  /// px, the y of its surface at rest. It is the option `y`, unless its vessel is turned.
  [[nodiscard]] double rest_level() const;

  /// Removes waves and droplets, and lets go of held nodes. Bodies and sources stay.
  void reset();

  /// Pushes the surface at `speed` px/s, positive down. `radius` 0 kicks the two nearest nodes.
  Status splash(double x, double speed, double radius = kDefaultSplashRadius);
  Status hold_node(int index, Vec2 place);
  Status release_node(int index);
  /// Takes a y for each node, and on flow optionally a mean sideways speed for each.
  Status set_surface(std::span<const double> ys, std::span<const double> flows = {});
  /// Gives all the water `speed` px/s sideways, against its container.
  Status slosh(double speed);
  /// On the flow model, adds `area` px², or takes it if negative. `moved` gets the area that in fact moved.
  Status add_water(double x, double area, double* moved = nullptr);
  /// The spray of a splash, with no body.
  Status throw_spray(double x, double speed, double radius = kDefaultRockRadius);

  /// The fewest segments that cover an x range.
  [[nodiscard]] Segments segments(double from, double to) const;
  /// Writes `curve_floats(segments, style)` floats. A linear curve of 1 step gives the nodes.
  Status curve_points(Segments segments, CurveStyle style, std::span<float> out) const;
  [[nodiscard]] double surface_at(double x) const;
  [[nodiscard]] double slope_at(double x) const;
  [[nodiscard]] double velocity_at(double x) const;
  [[nodiscard]] double floor_at(double x) const;
  /// The depth, px. It is 0 on dry land, where the surface is the floor.
  [[nodiscard]] double depth_at(double x) const;
  /// The water's mean rightward speed, px/s.
  [[nodiscard]] double flow_at(double x) const;
  /// How much foam there is, 0 to 1.
  [[nodiscard]] double foam_at(double x) const;
  /// Whether there is foam anywhere.
  [[nodiscard]] bool foamy() const;
  /// The px that the swell adds to the surface's y. The swell goes on beyond the ends.
  [[nodiscard]] double swell_at(double x) const;

 private:
  friend std::optional<Water> make_water(const PoolParts& parts, const Options& options, Status* status);

  explicit Water(std::unique_ptr<PoolState> state);
  void write(Archive& archive) const override;
  Status read(std::span<const std::byte> sections, std::uint32_t version) override;

  std::unique_ptr<PoolState> state_;
  std::unique_ptr<PoolState> spare_;  // the next restore is read into this, so that a refusal changes nothing
};

}  // namespace springwater
