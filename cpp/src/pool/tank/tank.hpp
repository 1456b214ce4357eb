#pragma once

#include "pool/pool.hpp"
#include "pool/tank/holds.hpp"
#include "pool/tank/rest.hpp"
#include "pool/tank/tilt.hpp"

namespace springwater {

/// How a model is to be stepped.
struct Pace {
  int substeps = 1;         ///< inner steps a tick
  double travel_speed = 0;  ///< px/s, of the fastest waves that the margins must absorb
  double restoring = 1e9;   ///< 1/s², the pull on a raised or lowered level
  double cost = 1;          ///< what an inner step costs for each node, against a spring's
};

/// Waves about a rest level, over a flat floor. It gives its models their ends, held nodes and sleep.
class Tank : public Pool {
 public:
  /// Whether a model's nodes leave their places in x.
  enum class Sideways : std::uint8_t { never, once_dragged, always };

  explicit Tank(Sideways sideways) : sideways_(sideways) {}

  void slosh(double speed) final;
  void reshape(std::span<const double> ys, std::span<const double> flows) final;
  void settle() final;
  [[nodiscard]] double work() const final { return work_; }
  [[nodiscard]] double volume() const final;
  [[nodiscard]] double crest() const final;

  Status hold(int index, Vec2 place) final;
  void release(int index) final { holds_.release(index); }
  void transfer(Archive& archive) final;

 protected:
  virtual Pace tune_waves(const Options& options, const Basin& basin) = 0;
  /// One inner step.
  virtual void step_waves() = 0;
  /// Whether `shift` and `shift_v` can be other than 0.
  [[nodiscard]] bool strays() const {
    return sideways_ == Sideways::always || (sideways_ == Sideways::once_dragged && dragged_);
  }

 private:
  bool tune(bool first) final;
  void take_over(const Pool& old) final;
  void advance() final;
  void splash(const Push& splash) final;
  void calm() final;
  [[nodiscard]] bool still() const final { return rest_.reached(); }

  /// Carries the waves on into the margins, so that they meet no cliff at the ends.
  void run_out();
  /// Puts fixed ends and held nodes in place. `tilt` is the tilt that the heights include now: all of it, or none.
  void pin(const Tilt& tilt);
  void pin(const Hold& hold, const Tilt& tilt);
  void absorb();
  /// The nodes that are not in the walls of its vessel, as a row of their own.
  [[nodiscard]] Nodes free_nodes() const;
  void reflect();

  Sideways sideways_;
  int substeps_ = 1;
  double absorption_ = 0;  // loss a tick at the far end of a margin
  double work_ = 0;
  Tilt tilt_;
  NodeRange free_{};    // the waterline in its vessel
  bool slack_ = false;  // too weakly sprung to keep its level

  Holds holds_;
  bool dragged_ = false;
  Rest rest_;
};

}  // namespace springwater
