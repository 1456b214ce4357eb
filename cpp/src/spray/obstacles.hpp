#pragma once

#include <cstdint>

#include "base/few.hpp"
#include "springwater/body.hpp"
#include "springwater/stream.hpp"

namespace springwater {

/// A parcel in flight.
struct Falling {
  Parcel parcel;
  float ticks = 1;  ///< how many ticks' worth of its stream it has. The first is at its place, and the rest follow.
  float turns = 0;  ///< how often it has been stopped in a corner, since it last fell freely
  std::uint32_t spilled_from = 0;  ///< a hollow or dip that must not catch it again, or it would go round for ever
  bool landing = false;            ///< its first water has landed, so the rest meets nothing more on the way
  bool clings = false;             ///< it runs down the outside of the body that it has spilled from
  LiquidId liquid = kWater;
  bool sinking = false;  ///< it is in a lighter liquid, on its way down to its own layer
};

/// What stands in the way of falling water, besides the ground.
class Obstacles {
 public:
  enum class Outcome : std::uint8_t {
    free,       ///< it flies on, perhaps on a new course
    sheltered,  ///< it flies on where the liquid cannot reach it
    taken,      ///< it has been kept
  };
  /// New parcels, that set out in the next tick.
  struct Branches {
    static constexpr std::size_t kMost = 128;

    explicit Branches(std::size_t free_parcels) : room(std::min(free_parcels, kMost)) {}
    [[nodiscard]] bool full() const { return list.size() == room; }

    std::size_t room;
    Few<Falling, kMost> list;
  };

  Obstacles() = default;
  Obstacles(const Obstacles&) = delete;
  Obstacles& operator=(const Obstacles&) = delete;
  virtual ~Obstacles() = default;

  /// Before a parcel flies for a tick: turns it aside from what it would hit.
  virtual Outcome meet(Falling& falling, Branches& branches) = 0;
};

/// What stands in the way of droplets, besides the ground.
class Shelter {
 public:
  Shelter() = default;
  Shelter(const Shelter&) = delete;
  Shelter& operator=(const Shelter&) = delete;
  virtual ~Shelter() = default;

  /// Whether a droplet that has come from `from` in this tick has hit anything, and ended there. It may be turned
  /// aside.
  [[nodiscard]] virtual bool stops(Vec2 from, Droplet& drop) = 0;
};

}  // namespace springwater
