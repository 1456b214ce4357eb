#pragma once

#include "base/list.hpp"
#include "liquid/liquid.hpp"
#include "springwater/body.hpp"
#include "springwater/status.hpp"

namespace springwater {

inline constexpr Status kNoSuchBody{Error::no_such_body, "body"};

/// The things in a liquid, as the tick sees them. While they move they only read the liquid, and they hand back what
/// they did to it.
class Bodies {
 public:
  Bodies() = default;
  Bodies(const Bodies&) = delete;
  Bodies& operator=(const Bodies&) = delete;
  virtual ~Bodies() = default;

  virtual Status add_rock(const Motion& start, double radius, bool collide, const Liquid& liquid, BodyId* id) = 0;
  virtual Status remove(BodyId id) = 0;
  [[nodiscard]] virtual std::size_t count() const = 0;
  /// In order of id, as it was `back` ticks ago.
  [[nodiscard]] virtual BodyState state(std::size_t index, double back) const = 0;
  /// `count()` if there is no such body.
  [[nodiscard]] virtual std::size_t index_of(BodyId id) const = 0;

  /// Tells the liquid how much of it each takes up.
  virtual void occupy(Liquid& /*liquid*/) const {}
  /// Moves them by a tick.
  virtual void move(const Liquid& liquid) = 0;
  /// Takes the kinematic ones `share` of the way to their goals, in `dt` seconds.
  virtual void steer(const Liquid& /*liquid*/, double /*share*/, double /*dt*/) {}
  /// Adds what one of them did in that move to `wake`, once.
  virtual void collect_wake(std::size_t index, const Liquid& liquid, Wake& wake) = 0;

  /// The liquid has changed, so each must find its balance anew.
  virtual void unsettle(const Liquid& /*liquid*/) {}
  [[nodiscard]] virtual bool at_rest() const = 0;
  /// Takes out the last of the motion, for sleep.
  virtual void settle() {}
  /// What a tick costs, in inner steps of one node.
  [[nodiscard]] virtual double work() const = 0;

  [[nodiscard]] std::span<const Crossing> crossings() const { return {crossings_.begin(), crossings_.size()}; }
  void clear_crossings() { crossings_.clear(); }

 protected:
  [[nodiscard]] bool reserve_crossings(std::size_t bodies) { return crossings_.reserve(bodies * kCrossingsPerBody); }
  void report(const Crossing& crossing) {
    if (crossing.direction != Direction::none) crossings_.push(crossing);
  }

 private:
  /// A body crosses once a tick at most, so this many fit any call of step.
  static constexpr auto kCrossingsPerBody = static_cast<std::size_t>(limits::kCatchUp / kTick) + 2;

  List<Crossing> crossings_;
};

}  // namespace springwater
