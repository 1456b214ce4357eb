#pragma once

#include "pool/surface.hpp"
#include "tank/rest.hpp"
#include "tank/tilt.hpp"

namespace springwater {

/// How a model is to be stepped.
struct Pace {
  int substeps = 1;         ///< inner steps a tick
  double travel_speed = 0;  ///< px/s, of the fastest waves that the margins must absorb
  double restoring = 1e9;   ///< 1/s², the pull on a raised or lowered level
  double cost = 1;          ///< what an inner step costs for each node, against a spring's
};

/// Waves about a rest level, over a flat floor. It gives its models their ends, held nodes and sleep.
class Tank : public Surface {
 public:
  /// Whether a model's nodes leave their places in x.
  enum class Sideways : std::uint8_t { never, once_dragged, always };

  explicit Tank(Sideways sideways) : sideways_(sideways) {}

  bool tune(const Options& options, const Basin& basin) final;
  void tick() final;
  void splash(double index, double speed, double radius) final;
  void slosh(double speed) final;
  void reshape(std::span<const double> ys, std::span<const double> flows) final;
  void calm() final;
  void transfer(Archive& archive) final;
  [[nodiscard]] bool at_rest() const final { return rest_.reached(); }
  [[nodiscard]] double work() const final { return work_; }

 protected:
  virtual Pace tune_waves(const Options& options, const Basin& basin) = 0;
  /// One inner step.
  virtual void step_waves() = 0;
  /// Whether `u` and `w` can be other than 0.
  [[nodiscard]] bool strays() const {
    return sideways_ == Sideways::always || (sideways_ == Sideways::once_dragged && dragged_);
  }

 private:
  void grab(const Hold& hold) final;
  /// `tilt` is what the nodes' heights now hold of the rest shape: all of it, or none.
  void pin(const Tilt& tilt);
  void pin(const Hold& hold, const Tilt& tilt);
  void absorb();

  Sideways sideways_;
  int substeps_ = 1;
  double absorption_ = 0;  // loss a tick at the far end of a margin
  double work_ = 0;
  Basin basin_;
  Tilt tilt_;
  bool tuned_ = false;
  bool slack_ = false;  // too weakly sprung to keep its level

  bool dragged_ = false;
  Rest rest_;
};

}  // namespace springwater
