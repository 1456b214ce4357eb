#pragma once

#include <array>
#include <span>

#include "bodies/body.hpp"
#include "bodies/immersion.hpp"

namespace springwater {

// NOLINTNEXTLINE(*-member-init): an array of these is on the stack at every step, and seldom used
struct Contact {
  Vec2 normal;       ///< out of the floor or wall
  Vec2 point;        ///< px from the centre of mass
  double gap;        ///< px; negative when the body is in too far
  double min_speed;  ///< px/s along the normal that the solver must leave
  double normal_impulse;
  double tangent_impulse;
};

/// Where a body is about to touch the ground or a wall. However many corners it has, only the nearest of each stretch
/// is kept.
class Touches {
 public:
  /// `travel` px is the widest gap that counts.
  // NOLINTNEXTLINE(*-member-init): only the contacts up to the count are read
  Touches(const Immersion& bounds, double travel) : low_(bounds.low), high_(bounds.high), travel_(travel) {}

  void find(const Liquid& liquid, const Body& body, bool walls);
  [[nodiscard]] std::span<Contact> contacts() { return std::span(contacts_).first(count_); }

 private:
  static constexpr int kStretches = 12;  // along the body, for each way that a normal can face
  static constexpr std::size_t kSlots = 4UL * kStretches;

  void find_plane(const Body& body, Vec2 normal, double distance);
  void find_floor(const Liquid& liquid, const Body& body);
  void probe(const Liquid& liquid, Vec2 centre, Vec2 point, double radius);
  void add(Vec2 normal, Vec2 point, double gap);

  Vec2 low_;
  Vec2 high_;
  double travel_;
  std::size_t count_ = 0;
  std::array<std::uint8_t, kSlots> places_{};  // each slot's place among the contacts counted from 1, or 0
  std::array<Contact, kSlots> contacts_;
};

}  // namespace springwater
