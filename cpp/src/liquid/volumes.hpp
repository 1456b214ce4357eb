// Amounts of several liquids.
#pragma once

#include <algorithm>

#include "base/archive.hpp"
#include "springwater/liquids.hpp"

namespace springwater {

/// An area of each liquid. One is negative while its holder owes some.
struct Volumes {
  [[nodiscard]] static Volumes only(LiquidId liquid, double area) {
    Volumes volumes;
    volumes[liquid] = area;
    return volumes;
  }

  [[nodiscard]] double& operator[](LiquidId liquid) { return areas[liquid]; }
  [[nodiscard]] double operator[](LiquidId liquid) const { return areas[liquid]; }
  [[nodiscard]] double total() const { return areas[0] + areas[1] + areas[2] + areas[3]; }
  /// The liquid of which there is most.
  [[nodiscard]] LiquidId most() const { return static_cast<LiquidId>(std::ranges::max_element(areas) - areas.begin()); }

  Volumes& operator+=(const Volumes& other) {
    for (std::size_t i = 0; i < areas.size(); ++i) areas[i] += other.areas[i];
    return *this;
  }
  Volumes& operator-=(const Volumes& other) { return *this += other * -1; }
  [[nodiscard]] Volumes operator*(double scale) const {
    return {{areas[0] * scale, areas[1] * scale, areas[2] * scale, areas[3] * scale}};
  }

  std::array<double, limits::kLiquids> areas{};
};

/// How much of an area, which is kept elsewhere, is each of the other liquids. The rest of it is water. So a scene with
/// one liquid has nothing to keep up.
class Makeup {
 public:
  Makeup() = default;
  explicit Makeup(const Volumes& volumes) { add(volumes); }

  [[nodiscard]] Volumes of(double whole) const {
    return {{whole - others_[0] - others_[1] - others_[2], others_[0], others_[1], others_[2]}};
  }
  [[nodiscard]] bool is_water() const { return others_ == Makeup().others_; }
  void add(const Volumes& volumes) {
    for (std::size_t i = 0; i < others_.size(); ++i) others_[i] += volumes.areas[i + 1];
  }
  void add(LiquidId liquid, double area) { add(Volumes::only(liquid, area)); }
  void transfer(Archive& archive) {
    constexpr double kAnyArea = 1e30;
    for (double& area : others_) archive.number(area, kAnyArea);
  }

 private:
  std::array<double, limits::kLiquids - 1> others_{};
};

}  // namespace springwater
