// The pieces of a step that the core's own bodies and guests share.
#pragma once

#include "bodies/forces.hpp"
#include "bodies/impact.hpp"

namespace springwater {

/// A body's way through one step. Both poses are measured against the same surface, so the water never feeds back on
/// itself.
struct Sweep {
  Strip strip;
  Bath bath;
  Immersion before;
  Immersion after;
  double dt = 0;          ///< s; 0 if it makes no waves, or they have been collected
  double added_mass = 0;  ///< px², that one step over all of it would carry along
  Crossing crossing;
  Slam slam;
};

/// Which water a body can meet.
enum class Reach : std::uint8_t {
  none,
  loose,     ///< nothing holds it in the pool, so it may be in a room under the floor
  confined,  ///< it stays above the ground, and past an open end the sea goes on
};

/// Samples the water within `lead` px of a body, and measures the body where it is.
void begin_sweep(Body& body, const Liquid& liquid, Reach reach, double lead, double dt, Sweep& sweep);
/// px that a body may go sideways in `dt` seconds.
double lead_of(const Body& body, double dt);
/// Into how many pieces `dt` seconds of a body's motion must be cut.
int strides_for(const Body& body, double dt);

/// Moves a body at its velocity from the pose `under`, and measures the new one into the sweep.
/// `lift` is gravity times the liquid's density, and `sag` px are taken off its fall.
void travel(Body& body, const Immersion& under, const EffectiveMass& effective_mass, double lift, double dt, double sag,
            Sweep& sweep);
/// If the body has just entered or left the water at `velocity`, notes that in the sweep, unless it holds a crossing.
void note_crossing(Body& body, const Liquid& liquid, Vec2 velocity, Sweep& sweep);

/// Takes a kinematic body to a pose in `dt` seconds. A long way at once is a jump, which makes no waves.
void carry(Body& body, const Liquid& liquid, Vec2 goal, double goal_angle, double dt, Sweep& sweep);
bool is_jump(Vec2 way, double dt);

/// Measures a body that has been put where it is, and so has not hit the water.
void measure_at_rest(Body& body, const Liquid& liquid, Reach reach);

}  // namespace springwater
