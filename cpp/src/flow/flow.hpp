#pragma once

#include "flow/kernel.hpp"
#include "flow/sea.hpp"
#include "pool/surface.hpp"

namespace springwater {

/// Water with a volume, which runs over its floor. kernel.hpp has its equations.
class Flow final : public Surface {
 public:
  [[nodiscard]] bool allocate(const Layout& layout) override;
  bool tune(const Options& options, const Basin& basin) override;
  void tick() override;
  void splash(double index, double speed, double radius) override;
  void slosh(double speed) override;
  void reshape(std::span<const double> ys, std::span<const double> flows) override;
  double pour(double index, double area, double spread) override;
  void calm() override;
  void settle() override;
  [[nodiscard]] bool at_rest() const override;
  [[nodiscard]] double work() const override;
  void transfer(Archive& archive) override;

  [[nodiscard]] SwellRow swell_row() const override;
  void feel_swell() override;
  [[nodiscard]] std::span<const Spill> spills() const override { return {brinks_.begin(), brinks_.size()}; }
  [[nodiscard]] const float* breaking() const override { return broke_ ? breaking_ : nullptr; }

 private:
  void carry_over(const Options& options, const Basin& basin);
  void lay_floor(const Basin& basin);
  [[nodiscard]] int substeps() const;
  void disturb() { still_ticks_ = ticks_alone_ = 0; }
  void spill();
  void take_stock();

  // State, besides the nodes'.
  int still_ticks_ = 0;
  int ticks_alone_ = 0;

  // From the options.
  Basin basin_;
  bool tuned_ = false;
  bool flat_ = true;
  FlowStep step_;
  double least_substeps_ = 1;
  float leniency_ = 1;  // a factor on what counts as still
  Sea sea_;
  List<Spill> brinks_;

  // Worked out anew in each tick.
  List<float> storage_;
  List<float> sweep_;
  Grid grid_;
  float* breaking_ = nullptr;
  float* swell_ = nullptr;
  float* swell_v_ = nullptr;
  bool broke_ = false;
};

}  // namespace springwater
