#pragma once

#include "pool/flow/breakers.hpp"
#include "pool/flow/brinks.hpp"
#include "pool/flow/occupancy.hpp"
#include "pool/flow/sea.hpp"
#include "pool/flow/settling.hpp"
#include "pool/flow/shore.hpp"
#include "pool/pool.hpp"

namespace springwater {

/// Water with a volume, which runs over its floor. kernel.hpp has its equations.
class Flow final : public Pool {
 public:
  // flow.cpp moves it.
  double pour(Vec2 place, double area, double spread, LiquidId liquid) override;
  [[nodiscard]] std::span<const Spill> spills() const override { return brinks_.spills(); }
  [[nodiscard]] std::span<const Emission> emissions() const override { return {sprays_.begin(), sprays_.size()}; }
  void impinge(Vec2 place, Vec2 velocity, double area) override;
  void occupy(Vec2 place, double reach, double area, Occupied& booked) override;
  void drain(Vec2 place, double intake, double area, std::optional<LiquidId> liquid) override;
  double enclose(Vec2 place, double area, Occupied& booked) override;
  void reoccupy() override { settling_.nudge(); }
  [[nodiscard]] double work() const override;
  void settle() override;
  void slosh(double speed) override;
  void reshape(std::span<const double> ys, std::span<const double> flows) override;
  void transfer(Archive& archive) override;

  // queries.cpp reads it.
  [[nodiscard]] SurfacePoint point_at(double x, float back) const override;
  void trace(Segments segments, CurveStyle style, float back, float* out) override;
  [[nodiscard]] std::optional<Hit> cast(Vec2 from, Vec2 to) const override { return basin_.floor.cast(from, to); }
  [[nodiscard]] double agitation(double from, double to) const override;
  [[nodiscard]] double flow_at(double index) const override;
  [[nodiscard]] double volume() const override;
  [[nodiscard]] double crest() const override;

  // set_up.cpp fits it to its options.
  [[nodiscard]] bool allocate(const Layout& layout) override;
  [[nodiscard]] WaveState wave_at(double share) const override;

 private:
  bool tune(bool first) override;
  void take_over(const Pool& old) override;
  void lay_floor();
  void carry_over(const Basin& before);
  void push_water_off(const float* old_bed);

  void advance() override;
  void splash(const Push& splash) override;
  void calm() override;
  [[nodiscard]] bool still() const override {
    return settling_.reached() && occupancy_.balanced() && basin_.stream_speed == 0;
  }
  [[nodiscard]] double index_at(Vec2 place) const override;
  /// The nearest node to `x` on its own side of any wall.
  [[nodiscard]] int node_at(double x) const;
  [[nodiscard]] NodeRange lake_at(double index, double reach) const override;
  /// The water in a lake, px², without the area that bodies take up.
  [[nodiscard]] double water_in(NodeRange lake) const;
  [[nodiscard]] int substeps() const;
  [[nodiscard]] SwellRow swell_row() const;
  void feel_swell();
  /// Returns whether a wave broke.
  bool update_mean_flow();

  Channel channel_;
  Settling settling_;
  Occupancy occupancy_;

  // These follow from the options.
  bool laid_ = false;
  FlowStep step_;
  double min_substeps_ = 1;
  Sea sea_;
  Brinks brinks_;

  // These are worked out anew in each tick.
  List<float> arrays_;
  List<float> sweep_;
  Grid grid_;
  Sprays sprays_;
  float* breaking_ = nullptr;
  float* swell_y_ = nullptr;
  float* swell_v_ = nullptr;
};

}  // namespace springwater
