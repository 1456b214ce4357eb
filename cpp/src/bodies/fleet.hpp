#pragma once

#include <optional>

#include "bodies/integration.hpp"

namespace springwater {

/// Every body in a pool, from its making to its removal.
class Fleet {
 public:
  /// Gives the body its id and keeps it.
  Status add(Body&& body, BodyId* id);
  Status remove(BodyId id, bool guest);
  [[nodiscard]] Body* find(BodyId id, bool guest);

  /// Moves the pool's own bodies by one tick.
  void tick(const Surroundings& around);
  [[nodiscard]] bool at_rest() const;
  void halt();

  [[nodiscard]] List<Body>& bodies() { return own_; }
  [[nodiscard]] const List<Body>& bodies() const { return own_; }
  [[nodiscard]] std::span<const Crossing> crossings() const { return {crossings_.begin(), crossings_.size()}; }
  void clear_crossings() { crossings_.clear(); }

 private:
  // Each in order of id.
  List<Body> own_;
  List<Body> guests_;
  List<Crossing> crossings_;
  BodyId last_id_ = 0;
};

/// `impulse` is in px³/s, and acts at the centre of mass unless a point is given.
void apply_impulse(Body& body, Vec2 impulse, std::optional<Vec2> point);

}  // namespace springwater
