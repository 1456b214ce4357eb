#pragma once

#include "base/particles.hpp"
#include "base/random.hpp"
#include "liquid/liquid.hpp"
#include "spray/bubbles.hpp"
#include "spray/obstacles.hpp"
#include "springwater/body.hpp"
#include "springwater/options.hpp"

namespace springwater {

struct Drop {
  Droplet droplet;
  LiquidId liquid;
};

/// Droplets in the air, from splashes and from rain, and the bubbles that splashes leave. None has any volume.
class Spray {
 public:
  void seed(std::uint32_t seed);
  void emit(const Emission& emission, const Medium& medium);
  /// Lets rain fall, moves every droplet and bubble, and ripples the surface with those that reach it.
  /// `waters` is the liquid, with the water in any hollows.
  void tick(const Options& options, Liquid& liquid, Medium& waters, Shelter& shelter);
  [[nodiscard]] bool at_rest(const Options& options) const {
    return options.rain == 0 && droplets_.empty() && cavities_.empty() && bubbles().empty();
  }
  void clear();
  /// A drop's liquid is one of the first `liquids`.
  void transfer(Archive& archive, std::size_t liquids);

  [[nodiscard]] std::span<const Drop> droplets() const { return droplets_.all(); }
  [[nodiscard]] std::span<const Droplet> bubbles() const { return bubbles_.all(); }

 private:
  /// A crater that is to close in a jet.
  struct Cavity {
    float x;
    float level;    // px, the y of the surface before it was dug
    float depth;    // px below that, a tick ago
    float deepest;  // px, so far
    float size;     // px, as in an Emission
  };

  void add(const Emission& emission, Vec2 velocity, double radius);
  void throw_up(Emission emission, const Medium& medium);
  void sheet(const Emission& emission, double gravity);
  void close_cavities(const Liquid& liquid);
  void fan(const Emission& emission);
  void rain(const Options& options, Liquid& liquid);

  Random random_;
  double rain_due_ = 0;  // drops
  Particles<Drop, limits::kDroplets> droplets_;
  Particles<Cavity, 16> cavities_;
  Bubbles bubbles_;
};

}  // namespace springwater
