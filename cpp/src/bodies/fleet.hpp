#pragma once

#include <memory>
#include <optional>

#include "bodies/integration.hpp"

namespace springwater {

/// In order of id. They are pointers, so that taking one out moves little.
using Bodies = List<std::unique_ptr<Body>>;

/// Every body in a pool, from its making to its removal.
class Fleet {
 public:
  /// Gives the body its id and keeps it.
  Status add(Body&& body, BodyId* id);
  Status remove(BodyId id, bool guest);
  [[nodiscard]] Body* find(BodyId id, bool guest);

  /// Moves the pool's own bodies by one tick.
  void tick(const Surroundings& around);
  /// Takes the kinematic ones `share` of the way to their goals, in `dt` seconds.
  void steer(const Surroundings& around, double share, double dt);
  /// Throws every body away from a blast.
  void blast(Vec2 centre, double radius, double speed);
  /// The liquid has changed, so each must find its balance anew.
  void unsettle(const Surroundings& around);
  void transfer(Archive& archive);
  [[nodiscard]] bool at_rest() const;
  void halt();
  /// What a tick costs, in inner steps of one node.
  [[nodiscard]] double work() const;

  [[nodiscard]] const Bodies& bodies() const { return own_; }
  [[nodiscard]] const Bodies& guests() const { return guests_; }
  [[nodiscard]] std::span<const Crossing> crossings() const { return {crossings_.begin(), crossings_.size()}; }
  void clear_crossings() { crossings_.clear(); }

 private:
  Status keep(Body&& body);
  void read_body(Archive& archive, const Bodies& list);

  Bodies own_;
  Bodies guests_;
  List<Crossing> crossings_;
  BodyId last_id_ = 0;
};

/// `impulse` is in px³/s, and acts at the centre of mass unless a point is given.
void apply_impulse(Body& body, Vec2 impulse, std::optional<Vec2> point);

}  // namespace springwater
