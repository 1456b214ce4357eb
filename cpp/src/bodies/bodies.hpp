#pragma once

#include "bodies/body_list.hpp"
#include "bodies/collisions.hpp"
#include "bodies/guest.hpp"
#include "bodies/islands.hpp"
#include "contact/solver.hpp"
#include "spray/obstacles.hpp"

namespace springwater {

inline constexpr Status kNoSuchBody{Error::no_such_body, "body"};

/// The things in a liquid: the bodies that the core moves, and the guests that other engines move. They share one
/// series of ids. While they move they only read the liquid, and afterwards they hand back what they did to it.
class Bodies final : public Shelter {
 public:
  Status add(BuiltInBody&& body, const Liquid& liquid, BodyId* id);
  Status add(Guest&& guest, BodyId* id);
  Status remove(BodyId id, Liquid& liquid);
  Status remove_guest(BodyId id, Liquid& liquid);
  /// Wakes a body, which must be calm for a while again before it can sleep. Call it before moving one by hand.
  void stir(BuiltInBody& body);
  /// Wakes it for only as long as the water in its hollow moves.
  void wake(BuiltInBody& body) { islands_.wake(body); }
  /// Call when a body has gained a hollow, or lost one.
  void list_hollows();

  [[nodiscard]] const BodyList<BuiltInBody>& built_in() const { return built_in_; }
  [[nodiscard]] bool empty() const { return built_in_.size() + guests_.size() == 0; }
  [[nodiscard]] const BodyList<Guest>& guests() const { return guests_; }
  [[nodiscard]] std::span<const Crossing> crossings() const { return {crossings_.begin(), crossings_.size()}; }
  /// The built-in bodies that are stepped, in order of id.
  [[nodiscard]] std::span<BuiltInBody* const> awake() const { return islands_.awake(); }
  /// Those that have a hollow, awake or not.
  [[nodiscard]] std::span<BuiltInBody* const> hollows() const { return hollows_; }
  /// Those that may have moved since `clear_reports`.
  [[nodiscard]] std::span<BuiltInBody* const> moved() const { return islands_.moved(); }
  /// Forgets what the last call of `step` had to report.
  void clear_reports();

  /// Within a tick, once they have moved: visits each body or guest whose way through it may overlap a box.
  template <typename Visit>
  void visit_near(const Bounds& box, Visit visit) {
    moving().visit(box, visit);
    islands_.sleeping().visit(box, visit);
  }
  [[nodiscard]] bool stops(Vec2 from, Droplet& drop) override;

  /// Tells the liquid how much of it each takes up.
  void occupy(Liquid& liquid) const;
  /// Ground is about to be built over a box, so the room that is booked there is given back first.
  void vacate_within(const Bounds& box, Liquid& liquid);
  /// The liquid is new, and counts none of them.
  void forget_occupied();
  /// What they hold of any liquid past the first `liquids` becomes water.
  void keep_liquids(std::size_t liquids);
  /// Moves the dynamic ones by a tick. With null `collisions`, they pass through one another.
  void move(Liquid& liquid, const Collisions* collisions);
  /// Last in a tick: puts to sleep the islands that are at rest.
  void let_sleep(const Liquid& liquid);
  /// Takes the kinematic ones `share` of the way to their goals, in `dt` seconds.
  void steer(const Liquid& liquid, double share, double dt);
  /// The liquid has changed, so each must find its balance anew.
  void unsettle(const Liquid& liquid);
  /// The ground has changed within `reach` px of a point.
  void unsettle_near(Vec2 point, double reach, const Liquid& liquid, const Collisions& collisions);
  [[nodiscard]] bool at_rest() const;
  /// Takes out the last of the motion, for sleep.
  void settle();
  /// What a tick costs, in inner steps of one node.
  [[nodiscard]] double work() const;
  void transfer(Archive& archive);

 private:
  template <typename Member>
  Status enrol(BodyList<Member>& list, Member member, BodyId* id);
  /// Makes room to step this many more bodies without allocating.
  [[nodiscard]] bool reserve(std::size_t more);
  const BroadPhase& moving();
  void part_placed(const Liquid& liquid, const Collisions* collisions);
  void report(const Crossing& crossing);

  BodyList<BuiltInBody> built_in_;
  BodyList<Guest> guests_;
  Islands islands_{built_in_};
  BroadPhase moving_;  // the awake bodies and the guests
  bool moving_is_current_ = false;
  ContactSolver solver_;
  List<Crossing> crossings_;
  List<BuiltInBody*> hollows_;
  BodyId last_id_ = 0;
};

}  // namespace springwater
