#pragma once

#include "bodies/bodies.hpp"
#include "scene/parts.hpp"
#include "scene/reactions.hpp"
#include "spray/spray.hpp"
#include "spray/streams.hpp"

namespace springwater {

/// Steps a liquid, its bodies, its spray and its streams together. It knows the liquid only by its interface.
class Simulation {
 public:
  void step(double dt);
  /// Call when the liquid has been put back as it started. Bodies and sources stay.
  void reset();
  void seed(std::uint32_t seed);
  /// Hands what something did to the liquid and the spray.
  void apply(const Wake& wake, bool with_spray);
  void apply(const Wake& wake) { apply(wake, options.spray); }
  /// The one place that decides on sleep. Call it after anything that may have stirred a part, or stilled one.
  void review_sleep();
  /// The liquid has been replaced or resized, and has no last tick to look back at.
  void catch_up() { lead_ = 0; }
  // In a snapshot, the liquid lies between these two.
  void transfer_clock(Archive& archive);
  void transfer_things(Archive& archive);

  [[nodiscard]] std::span<const Splash> splashes() const { return {splashes_.begin(), reported_}; }
  /// Null while the spray is turned off.
  [[nodiscard]] Spray* wanted_spray() { return options.spray ? &spray : nullptr; }
  [[nodiscard]] bool asleep() const { return asleep_; }
  /// Ticks by which the caller's time is behind the simulation's, 0 to 1.
  [[nodiscard]] float back() const;

  Options options;
  Liquid* liquid = nullptr;  ///< the pool or the map, which its own water owns
  SceneParts parts;
  Chemistry* chemistry = nullptr;  ///< null for a pool
  ReactionLog reactions;
  Bodies bodies;
  Spray spray;
  Streams streams;
  Random rock_spins;
  OutlineWriter outlines;

 private:
  void advance(double dt);
  void tick();
  void apply_wakes();
  [[nodiscard]] double affordable_ticks() const;

  Few<Splash, limits::kSplashes> splashes_;
  std::size_t reported_ = 0;  // how many of them the last step has handed out
  bool asleep_ = true;
  double lead_ = 0;  // ticks by which the simulation is ahead of the caller's time
};

}  // namespace springwater
