// How much water is in a region. The water is cut into narrow upright slices, and each is measured at its middle.
#pragma once

#include "liquid/region.hpp"
#include "springwater/limits.hpp"
#include "springwater/outline.hpp"

namespace springwater {

class Container;

class Gauge {
 public:
  /// `container` may be null.
  Gauge(const Region& region, const Container* container)
      : region_(region), container_(container), box_(bounds_of(region)) {}

  /// False when memory has run out.
  [[nodiscard]] bool reserve() { return crossings_.reserve(region_.points.size()); }
  [[nodiscard]] const Bounds& box() const { return box_; }
  [[nodiscard]] bool holds(Vec2 point) const { return contains(region_, point); }
  /// Whether all of a box is in the region.
  [[nodiscard]] bool covers(const Bounds& box);
  /// px² of a piece of water that are in the region.
  [[nodiscard]] double area_of(std::span<const Station> stations);

 private:
  [[nodiscard]] double length_within(double x, Range ys);
  [[nodiscard]] double held_within(double x, Range ys);
  [[nodiscard]] double area_between(const Station& left, const Station& right);

  Region region_;
  const Container* container_;
  Bounds box_;
  List<std::pair<double, int>> crossings_;
};

}  // namespace springwater
