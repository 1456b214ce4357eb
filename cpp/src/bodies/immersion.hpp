#pragma once

#include <array>

#include "bodies/shape.hpp"
#include "pool/profile.hpp"

namespace springwater {

/// The surface over one body, as straight pieces of equal width. Only `cells` of each array is set.
struct Strip {
  static constexpr std::size_t kMostCells = 64;
  using Cells = std::array<double, kMostCells>;

  /// Water on ground higher than `ceiling` is out of the body's reach. With `beyond`, the sea goes on past the ends.
  Strip(const Profile& profile, double from, double to, double ceiling = -1e30, bool beyond = false);

  /// Carries the water's level on under dry ground, so that a bank is no wave.
  void leave_out_land(const Profile& profile, double ceiling);

  double left;            ///< px
  double cell = 1;        ///< px
  std::size_t cells = 0;  ///< 0 beside the pool
  std::array<double, kMostCells + 1> y;
  std::array<double, kMostCells + 1> index;  ///< fractional node
};

/// The part of a body that is under a strip. Lengths are from its centre of mass.
struct Immersion {  // NOLINT(*-member-init): `measure` sets it
  /// Takes the place of what this held.
  void measure(const Shape& shape, Vec2 position, double angle, const Strip& strip);
  /// Waves die away with depth: 1 at the surface, 1/2 for a body under as much water as its reach.
  [[nodiscard]] double nearness(const Shape& shape) const;

  /// px, the height of the wet part.
  [[nodiscard]] double draft() const;

  double area;                      ///< px²
  Vec2 moment;                      ///< px³: the area times its centroid
  std::array<double, 3> waterline;  ///< the integrals of 1, x and x² along it
  std::array<double, 3> underside;  ///< the same, along all that is wet and faces down
  double keel;                      ///< px, the y of its lowest wet point
  double crown;                     ///< px, the y of the highest water over its wet points
  Vec2 low;                         ///< px, a corner of the whole body's bounding box
  Vec2 high;                        ///< px, the opposite one
  double clearance;                 ///< px above the surface where it is nearest; negative under it
  Strip::Cells cell_area;           ///< px²

 private:
  void add_piece(std::size_t cell, Vec2 start, Vec2 finish, double start_depth, double finish_depth, double sign);
};

}  // namespace springwater
