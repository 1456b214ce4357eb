#pragma once

#include <memory>

#include "liquid/liquid.hpp"
#include "pool/craters.hpp"
#include "pool/displacement.hpp"
#include "pool/foam.hpp"
#include "pool/layout.hpp"
#include "pool/profile.hpp"
#include "pool/swell.hpp"
#include "vessel/container.hpp"

namespace springwater {

/// The water at one place, as it is copied to a pool with another layout.
struct WaveState {
  double y = 0;          ///< px below the rest level
  double v = 0;          ///< px/s, downward
  double u = 0;          ///< px/s, rightward
  bool run_dry = false;  ///< whether the place is below the rest level, but dry
};

/// A liquid with one surface at each x, on a row of nodes: what a tank and flowing water share.
/// Where a query takes `back`, it is the share of a tick by which the caller's time is behind.
class Pool : public Liquid {
 public:
  [[nodiscard]] virtual bool allocate(const Layout& layout);
  /// Takes options that have this pool's layout and its vessel, if any. Both must outlive it. `first` is set for a new
  /// pool. Returns whether water that was at rest now has to move.
  bool configure(const Options& options, bool first, Container* container);
  /// Takes the swell of a pool with another layout and, with `waves`, stretches its waves onto this one.
  void succeed(const Pool& old, bool waves);

  [[nodiscard]] const Environment& environment() const final { return basin_; }
  [[nodiscard]] Column column_at(Vec2 point) const final;
  [[nodiscard]] Current current_at(Vec2 point, double reach) const final;
  [[nodiscard]] const Floor& floor() const final { return basin_.floor; }
  [[nodiscard]] const Ground* ground() const final { return container_; }
  [[nodiscard]] const Container* container() const final { return container_; }
  [[nodiscard]] Column shown_at(Vec2 point, float back) const final;
  void outline(const Bounds& view, CurveStyle style, float back, OutlineWriter& writer) final;
  [[nodiscard]] Bounds bounds() const final { return {{basin_.left, crest()}, {basin_.right, basin_.bottom}}; }
  [[nodiscard]] std::span<const Bounds> awake_regions() final { return {&kEverywhere, 1}; }
  [[nodiscard]] bool stirs(const Bounds& box) const final;
  void take(const Disturbance& disturbance) final;
  void dig_craters() final;
  void tick(bool look_back) final;
  [[nodiscard]] bool at_rest() const final;

  /// Removes the waves, the swell and the craters that wait.
  void reset();
  virtual void transfer(Archive& archive) = 0;
  /// Holds a node at a place in the world, until it is released.
  virtual Status hold(int /*index*/, Vec2 /*place*/) { return {Error::not_on_flow, "a node"}; }
  virtual void release(int /*index*/) {}
  /// Gives all the water `speed` px/s rightward, against its container.
  virtual void slosh(double speed) = 0;
  /// Takes a y for each node, and a mean sideways speed for each or for none.
  virtual void reshape(std::span<const double> ys, std::span<const double> flows) = 0;
  /// Stops output from blending with the last tick, so that a jump of the surface shows at once.
  void forget() { remembers_ = false; }

  [[nodiscard]] virtual SurfacePoint point_at(double x, float back) const { return profile(back).at(x); }
  /// `out` holds `curve_floats(segments, style)` floats.
  virtual void trace(Segments segments, CurveStyle style, float back, float* out);
  /// px/s, the mean sideways speed at a fractional node.
  [[nodiscard]] virtual double flow_at(double /*index*/) const { return basin_.drift; }
  /// px, the y of the highest water, or the rest level if that is higher.
  [[nodiscard]] virtual double crest() const = 0;
  /// The water at a `share` of the width, without the swell.
  [[nodiscard]] virtual WaveState wave_at(double share) const;

  /// The fewest segments that cover an x range.
  [[nodiscard]] Segments segments(double from, double to, float back) const;
  /// The surface's downward speed, px/s.
  [[nodiscard]] double velocity_at(double x, float back) const;
  [[nodiscard]] double floor_at(double x) const { return basin_.floor.at(clamp(x, basin_.left, basin_.right)); }
  [[nodiscard]] double foam_at(double x) const { return nodes_.between(nodes_.foam, rest_index(x)); }
  [[nodiscard]] double swell_at(double x, float back) const { return swell_.at(options(), x - basin_.left, back); }
  [[nodiscard]] bool foamy() const { return !foam_.empty(); }
  /// The fractional node whose place at rest is `x`.
  [[nodiscard]] double rest_index(double x) const;
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Nodes& nodes() const { return nodes_; }

 protected:
  static constexpr float kAnyNode = 1e9F;  ///< px or px/s: no stored value of a node is larger

  /// Sets `basin_` and all else that follows from the options. Returns as `configure` does.
  virtual bool tune(bool first) = 0;
  virtual void take_over(const Pool& old) = 0;
  /// Moves the swell, the waves and the foam by a tick.
  virtual void advance() = 0;
  virtual void splash(const Push& splash) = 0;
  /// Removes the waves.
  virtual void calm() = 0;
  /// Whether the waves are too small to see.
  [[nodiscard]] virtual bool still() const = 0;
  /// The fractional node that stands for a place.
  [[nodiscard]] virtual double index_at(Vec2 place) const { return profile().index_at(place.x); }
  /// The nodes within `reach` spacings of a fractional node that share its water.
  [[nodiscard]] virtual NodeRange lake_at(double /*index*/, double /*reach*/) const { return {0, nodes_.count - 1}; }

  [[nodiscard]] const Options& options() const { return *options_; }
  /// px/s by which the turning of its vessel has sped its water up to the right, in this tick.
  [[nodiscard]] double take_jolt() { return container_ != nullptr ? container_->tick() : 0; }
  [[nodiscard]] Profile profile(float back = 0) const { return {&nodes_, &basin_, remembers_ ? back : 0}; }
  [[nodiscard]] bool swelling() const { return options().swell_height > 0 || swell_.moving(); }
  /// Moves the foam by a tick. `flow` is the rightward px/s at each node, or null.
  void carry_foam(const float* flow);
  /// Zeroes the nodes.
  void wipe();
  /// Whether output may look back at `last_y` and `last_shift`.
  [[nodiscard]] bool remembers() const { return remembers_; }
  void transfer_row(Archive& archive);

  // NOLINTBEGIN(readability-identifier-naming): they are private to the models
  Basin basin_;
  Swell swell_;
  Displacement displacement_;
  Foam foam_;
  // NOLINTEND(readability-identifier-naming)

 private:
  static constexpr Bounds kEverywhere{{-1e300, -1e300}, {1e300, 1e300}};

  void remember();

  const Options* options_ = nullptr;
  Container* container_ = nullptr;
  Layout layout_;
  Nodes nodes_;
  List<float> storage_;
  Craters craters_;
  CurveWriter curve_writer_;
  bool remembers_ = false;
};

}  // namespace springwater
