#pragma once

#include "base/math.hpp"
#include "liquid/volumes.hpp"

namespace springwater {

/// What one liquid is like.
struct Substance {
  /// 1 for water, and near 0 for a thick liquid: the share of a splash or a ripple that it makes.
  [[nodiscard]] double runniness() const {
    constexpr double kHalfRunny = 2000;  // px²/s
    return thickness == 0 ? 1 : kHalfRunny / (kHalfRunny + thickness);
  }
  [[nodiscard]] bool is_thick() const { return runniness() < 0.5; }

  double density = 1;    ///< relative to water
  double drag = 1;       ///< relative to water
  double thickness = 0;  ///< px²/s of viscosity beyond water's own, which only smooths ripples
  double lip = 0;        ///< px by which it stands over a brink before it falls
};

/// A map's liquids, and the order in which they lie.
class Substances {
 public:
  /// The first is its water. Of two that are equally dense, the earlier lies lower.
  void set(std::span<const Substance> all);

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] bool several() const { return count_ > 1; }
  /// Whether any is thicker than water.
  [[nodiscard]] bool any_viscous() const { return any_viscous_; }
  [[nodiscard]] const Substance& operator[](LiquidId liquid) const { return all_[liquid]; }
  /// From the heaviest to the lightest.
  [[nodiscard]] std::span<const LiquidId> order() const { return std::span(order_).first(count_); }
  /// A liquid's place in that order.
  [[nodiscard]] std::size_t rank_of(LiquidId liquid) const { return ranks_[liquid]; }

  /// The mean of them, weighted by some volumes. Water if those are empty.
  [[nodiscard]] Substance mean_of(const Volumes& volumes) const;
  /// The lightest of which there is more than `trace`, or else the one of which there is most.
  [[nodiscard]] LiquidId top_of(const Volumes& volumes, double trace) const {
    for (std::size_t rank = count_; rank-- > 0;) {
      if (volumes[order_[rank]] > trace) return order_[rank];
    }
    return volumes.most();
  }
  /// What lies between two areas from the bottom, once the volumes have settled into layers.
  [[nodiscard]] Volumes slice(const Volumes& volumes, Range areas) const;
  /// Exactly `area`, from the top of those layers or from their bottom. What they lack is owed.
  [[nodiscard]] Volumes from_top(const Volumes& volumes, double area) const;
  [[nodiscard]] Volumes from_bottom(const Volumes& volumes, double area) const;

 private:
  std::size_t count_ = 1;
  bool any_viscous_ = false;
  std::array<Substance, limits::kLiquids> all_{};
  std::array<LiquidId, limits::kLiquids> order_{};
  std::array<std::size_t, limits::kLiquids> ranks_{};
};

/// The same volumes without their debts.
inline Volumes present(Volumes volumes) {
  for (double& area : volumes.areas) area = max(area, 0);
  return volumes;
}

}  // namespace springwater
