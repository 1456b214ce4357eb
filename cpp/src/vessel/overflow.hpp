#pragma once

#include "bodies/built_in_body.hpp"

namespace springwater {

/// Water that is about to cross one lip of a hollow.
struct Overflow {
  Vec2 place;              ///< px
  Vec2 velocity;           ///< px/s, of what leaves
  double area = 0;         ///< px², outward
  bool drowned = false;    ///< the lip is under the liquid, so what leaves does not fall
  bool in_vessel = false;  ///< that liquid is the water in another body's hollow
  double sloshed = 0;      ///< the px² of `area` that only a wave has lifted over
  Pouring pouring{};
};

/// What goes over each lip of a body's hollow or dip in a tick, when it has `contents` px² of water.
std::array<Overflow, 2> overflows(const BuiltInBody& body, const Pocket& hollow, double contents, const Liquid& liquid);

/// The highest point that water passes on its way out over a lip. It is the lip, unless a spout runs down to that, as
/// the neck of a bottle does that is tipped past level.
Vec2 crest_of(const Pocket& pocket, std::size_t lip, Vec2 down);

/// Turns of a choked mouth's glugging that pass in a tick.
double glugs_a_tick(const Pocket& pocket, double gravity);

}  // namespace springwater
