#pragma once

#include "bodies/bodies.hpp"
#include "bodies/guest.hpp"
#include "bodies/own_body.hpp"
#include "bodies/roster.hpp"
#include "contact/solver.hpp"

namespace springwater {

/// The full build's bodies: the core's own, and the guests that other engines move. They share one series of ids.
class Fleet final : public Bodies {
 public:
  Status add(const BodyDef& def, Role role, const Liquid& liquid, BodyId* id);
  Status add(Guest&& guest, BodyId* id);
  Status add_rock(const Motion& start, double radius, bool collide, const Liquid& liquid, BodyId* id) override;
  Status remove(BodyId id) override;
  Status remove_guest(BodyId id) { return guests_.erase(guests_.index_of(id)) ? Status{} : kNoSuchBody; }

  [[nodiscard]] std::size_t count() const override { return own_.size(); }
  [[nodiscard]] BodyState state(std::size_t index, double back) const override;
  [[nodiscard]] std::size_t index_of(BodyId id) const override { return own_.index_of(id); }
  [[nodiscard]] const Roster<OwnBody>& own() const { return own_; }
  [[nodiscard]] const Roster<Guest>& guests() const { return guests_; }

  void occupy(Liquid& liquid) const override;
  void move(const Liquid& liquid) override;
  void steer(const Liquid& liquid, double share, double dt) override;
  void collect_wake(std::size_t index, const Liquid& liquid, Wake& wake) override;
  void unsettle(const Liquid& liquid) override;
  /// The ground has changed within `reach` px of a point.
  void unsettle_near(Vec2 point, double reach, const Liquid& liquid);
  [[nodiscard]] bool at_rest() const override;
  void settle() override;
  [[nodiscard]] double work() const override;
  void transfer(Archive& archive);

 private:
  template <typename Member>
  Status enrol(Roster<Member>& roster, Member member, BodyId* id);

  Roster<OwnBody> own_;
  Roster<Guest> guests_;
  ContactSolver solver_;
  BodyId last_id_ = 0;
};

}  // namespace springwater
