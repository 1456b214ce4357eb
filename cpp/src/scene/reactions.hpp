#pragma once

#include "base/few.hpp"
#include "base/math.hpp"
#include "springwater/liquids.hpp"

namespace springwater {

class Simulation;

/// What a map's liquids do to each other at the end of a tick.
class Chemistry {
 public:
  Chemistry() = default;
  Chemistry(const Chemistry&) = delete;
  Chemistry& operator=(const Chemistry&) = delete;
  virtual ~Chemistry() = default;

  virtual void tick(Simulation& simulation) = 0;
};

/// The reactions of one step. Those of one rule that are close together count as one, and no area is left out.
class ReactionLog {
 public:
  void clear() { list_.clear(); }
  void add(const Reaction& reaction);
  [[nodiscard]] std::span<const Reaction> all() const { return {list_.begin(), list_.size()}; }

 private:
  static constexpr std::size_t kMost = 128;  // after these, each joins the nearest of its rule

  Few<Reaction, kMost + limits::kReactions> list_;
};

}  // namespace springwater
