// The waves of liquid in a vessel, as standing waves along a waterline of length L, over a mean depth h:
//
//   dip(x) = Σ aₙ cos(k x),   k = n π / L,   aₙ'' + γ aₙ' + g k tanh(k h) aₙ = drive
//
// Each is a spring of its own, and none has any area.
#pragma once

#include <array>

#include "base/archive.hpp"
#include "liquid/disturbance.hpp"

namespace springwater {

/// The liquid at rest that the waves ride on, in the world.
struct Waterline {
  [[nodiscard]] double length() const { return right - left; }
  /// From 0 at its left end to 1 at its right.
  [[nodiscard]] double share_at(double x) const;

  double left = 0;   ///< px
  double right = 0;  ///< px
  double depth = 0;  ///< px, on average
};

class Slosh {
 public:
  static constexpr std::size_t kWaves = 24;

  struct Liquor {
    double gravity;    ///< px/s²
    double damping;    ///< 1/s
    double viscosity;  ///< px²/s
  };

  /// `speed` is the px/s at which the liquid's centroid would go to the right, if it had no waves.
  void tick(const Waterline& waterline, const Liquor& liquor, double speed);
  /// Takes the waves away. The next change of speed counts from `speed`.
  void calm(double speed);
  void take(const Waterline& waterline, const Disturbance& disturbance);
  /// A crest has lost `area` px² over the rim.
  void spill(const Waterline& waterline, double area);
  void transfer(Archive& archive);

  [[nodiscard]] bool moving() const { return moving_; }
  /// px, downward, at a share of the waterline and `back` ticks ago. Only the first `waves` count.
  [[nodiscard]] double dip_at(double share, double back = 0, std::size_t waves = kWaves) const;
  /// 0 to 1.
  [[nodiscard]] double foam_at(double share) const;

 private:
  static constexpr std::size_t kFoamPoints = 16;

  [[nodiscard]] bool fade_foam();

  std::array<float, kWaves> heights_{};  // px
  std::array<float, kWaves> speeds_{};   // px/s
  std::array<float, kFoamPoints> foam_{};
  std::optional<double> speed_;  // in the last tick
  bool moving_ = false;
};

}  // namespace springwater
