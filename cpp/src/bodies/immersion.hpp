#pragma once

#include <array>

#include "bodies/shape.hpp"
#include "liquid/liquid.hpp"
#include "vessel/berth.hpp"

namespace springwater {

/// The surface over one body, as straight pieces of equal width. Only `cells` of each array is set.
struct Strip {  // NOLINT(*-member-init): zeroing the unused cells would cost more than the rest
  static constexpr std::size_t kMostCells = 64;
  using Cells = std::array<double, kMostCells>;

  /// Samples `reach` px each side of the x `middle`, as seen from `centre`. Water on ground higher than `ceiling` is
  /// left out. With `beyond`, the sea goes on past the ends.
  void sample(const Liquid& liquid, double middle, Vec2 centre, double reach, double ceiling, bool beyond);
  /// The middle of a cell, on the surface.
  [[nodiscard]] Vec2 middle_of(std::size_t index) const {
    return {left + cell * (static_cast<double>(index) + 0.5), (y[index] + y[index + 1]) / 2};
  }

  double left = 0;        ///< px
  double cell = 1;        ///< px
  std::size_t cells = 0;  ///< 0 where there is no water
  Current current;
  std::optional<Berth> berth;  ///< set if the body lies in a hollow
  std::array<double, kMostCells + 1> y;
};

/// The part of a body that is under a strip. Lengths are from its centre of mass.
struct Immersion {  // NOLINT(*-member-init): `measure` sets it
  /// Overwrites every field.
  void measure(const Shape& shape, Vec2 position, double angle, const Strip& strip);
  /// Waves die away with depth: 1 at the surface, 1/2 for a body under as much water as its reach.
  [[nodiscard]] double nearness(const Shape& shape) const;

  /// px, the height of the wet part.
  [[nodiscard]] double draft() const;

  double area;                      ///< px²
  Vec2 moment;                      ///< px³: the area times its centroid
  std::array<double, 3> waterline;  ///< the integrals of 1, x and x² along the waterline
  std::array<double, 3> underside;  ///< those integrals along the wet edges that face down
  double keel;                      ///< px, the y of its lowest wet point
  double crown;                     ///< px, the y of the highest water over its wet points
  Vec2 low;                         ///< px, a corner of the whole body's bounding box
  Vec2 high;                        ///< px, that box's opposite corner
  double clearance;                 ///< px above the surface where it is nearest; negative under it
  Strip::Cells cell_area;           ///< px²

 private:
  void add_edge(Vec2 a, Vec2 b, Vec2 position, const Strip& strip);
  void add_berth(const Shape& shape, Vec2 position, Vec2 turn, const Berth& berth);
};

}  // namespace springwater
