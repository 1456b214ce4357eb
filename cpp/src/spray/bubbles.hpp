#pragma once

#include "base/particles.hpp"
#include "base/random.hpp"
#include "liquid/medium.hpp"
#include "springwater/body.hpp"
#include "springwater/limits.hpp"

namespace springwater {

/// Air under the surface. It rises, wobbles, and pops into foam.
class Bubbles {
 public:
  void seed(std::uint32_t seed) { random_ = Random(seed); }
  void release(const Emission& emission);
  void tick(Medium& medium);
  void transfer(Archive& archive);

  void clear() { bubbles_.clear(); }
  [[nodiscard]] std::span<const Droplet> all() const { return bubbles_.all(); }

 private:
  Random random_;
  Particles<Droplet, limits::kBubbles> bubbles_;
};

}  // namespace springwater
