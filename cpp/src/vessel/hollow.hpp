// The geometry of a hollow, in its body's own frame.
#pragma once

#include <array>

#include "liquid/volumes.hpp"
#include "vessel/interior.hpp"
#include "vessel/slosh.hpp"

namespace springwater {

/// A pocket between an outline and its convex hull. Its rim is its walls, wound as the outline is, and last its mouth.
struct Pocket : Interior {
  /// The level from which it runs over its lower lip.
  [[nodiscard]] double brim(Vec2 down) const { return max(dot(lips[0], down), dot(lips[1], down)); }
  /// Whether the outline's edge of this index is one of its walls.
  [[nodiscard]] bool is_wall(std::size_t edge) const;
  /// Out of its mouth, of length 1.
  [[nodiscard]] Vec2 outward() const;

  std::array<Vec2, 2> lips;    ///< the ends of its mouth
  std::size_t first_wall = 0;  ///< among the outline's edges
  std::size_t outline_edges = 0;
};

/// What went over one lip of a hollow into the air in the last tick.
struct Pouring {
  Vec2 place;              ///< px in the body's frame, the middle of the jet where it leaves
  double thickness = 0;    ///< px; 0 if nothing did
  double choked = 0;       ///< 0 to 1: the liquid covers the mouth, and air has to come in through it
  bool rightward = false;  ///< it leaves on the right of the body
  bool clings = false;     ///< it runs down the outside
};

/// The pocket that a body with the trait `hollow` holds its liquid in. It keeps the water outside out.
struct Hollow : Pocket {
  Shape envelope;  ///< the outline with the mouth shut
  Slosh slosh;
  std::array<Pouring, 2> pourings{};
  double glug = 0;                ///< turns since air last came in through a choked mouth
  std::array<Vec2, 2> carried{};  ///< px/s: as much of each lip's velocity as the liquid there has taken on
};

/// Any pocket of a body. The water outside passes round the body and into it, but it catches what falls.
struct Dip : Pocket {
  double contents = 0;  ///< px²
  Makeup makeup;
};

/// A body can lie only in a hollow that is roomier than its own. Either may be null.
inline bool is_roomier(const Hollow* a, const Hollow* b) {
  return a != nullptr && (b == nullptr || a->capacity > b->capacity);
}

// These two are false when memory has run out.
[[nodiscard]] bool find_dips(const Shape& shape, List<Dip>& dips);
[[nodiscard]] bool make_hollow(const Shape& shape, const Pocket& pocket, Hollow& hollow);

}  // namespace springwater
