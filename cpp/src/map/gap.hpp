// In this folder lengths are in tiles unless they say px, and heights are measured up from the bottom of the map.
#pragma once

#include <array>
#include <span>

#include "base/math.hpp"
#include "springwater/limits.hpp"

namespace springwater {

/// A vertical cut through a gap.
struct Section {
  bool operator==(const Section&) const = default;

  float x;  ///< 0 to 1, across its column
  float floor;
  float roof;
};

/// The heights of the floor and the roof on the straight stretch between two sections.
inline Range heights_between(const Section& left, const Section& right, double x) {
  const double share = (x - left.x) / (double{right.x} - left.x);
  return {mix(left.floor, right.floor, share), mix(left.roof, right.roof, share)};
}

/// The part that two gaps have in common.
struct Overlap {
  double area = 0;
  double width = 0;
  Vec2 inside;  ///< a point in it
};

/// An open space in one column of tiles, between a floor and a roof. Its floor has no ridge and its roof no keel, so
/// its water has one level. Where the ground has such a shape, the column has several gaps side by side.
class Gap {
 public:
  /// A rectangle as wide as its column.
  Gap(float floor, float roof) : plain_{{{0, floor, roof}, {1, floor, roof}}} {}
  /// It refers to the sections, which run from left to right.
  explicit Gap(std::span<const Section> sections) : shaped_(sections) {}

  [[nodiscard]] std::span<const Section> sections() const { return shaped_.empty() ? plain_ : shaped_; }
  [[nodiscard]] double left() const { return sections().front().x; }
  [[nodiscard]] double right() const { return sections().back().x; }
  /// From the lowest point of its floor to the highest of its roof.
  [[nodiscard]] Range heights() const;
  /// From the highest point of its floor to the lowest of its roof. It may be inverted.
  [[nodiscard]] Range clear_heights() const;
  [[nodiscard]] bool is_plain() const;
  /// Its floor and roof at an x.
  [[nodiscard]] Range at(double x) const;

  [[nodiscard]] double area() const { return area_under(heights().max); }
  [[nodiscard]] double area_under(double height) const;
  [[nodiscard]] double width_at(double height) const;
  /// The inverse of `area_under`.
  [[nodiscard]] double level_of(double area) const;
  /// Counts only what lies within `heights`.
  [[nodiscard]] Overlap overlap(const Gap& other, Range heights) const;

 private:
  std::array<Section, 2> plain_{};
  std::span<const Section> shaped_;
};

}  // namespace springwater
