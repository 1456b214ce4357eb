#include "spray/bubbles.hpp"

namespace springwater {
namespace {

constexpr Range kRadius{1, 4};               // px; most are small
constexpr double kSmallest = 0.6;            // px
constexpr double kDissolving = 0.7 * kTick;  // px a tick, so that none lasts over 5 s
constexpr double kRise = 1.4;                // the speed at which a bubble rises in water, in units of √(g radius)
constexpr double kGrip = 7 * kTick;          // share of the way to the water's speed, a tick
constexpr double kWobble = 90;               // px/s
constexpr double kFoamPerRadius = 0.05;      // 1/px
constexpr int kMostAtOnce = 96;
constexpr double kLargest = 32;                            // px, a gulp of air in a bottle
constexpr double kBreakingUp = kDissolving / kRadius.max;  // share of its radius that such a one loses in a tick

/// Moves a bubble that has met a roof up along it. False if the roof is level.
bool creep(Droplet& bubble, const Column& column, double speed, const Medium& medium) {
  for (const double way : {-1, 1}) {
    const Column beside = medium.glance_at({bubble.x + way, bubble.y});
    const double rise = column.surface - beside.surface;
    if (beside.buried || rise < kFilm / 3 || beside.surface > bubble.y) continue;
    const double run = speed * kTick * std::sqrt(min(rise, 1) / (1 + rise * rise));
    bubble = {narrow(bubble.x + way * run), narrow(bubble.y - min(rise * run, speed * kTick)),
              narrow(way * run / kTick), bubble.vy, bubble.radius};
    return true;
  }
  return false;
}

}  // namespace

void Bubbles::release(const Emission& emission) {
  const auto& [kind, place, velocity, size, spread, count, drift, liquid] = emission;
  for (int left = random_.round(count, kMostAtOnce); left > 0; --left) {
    const Vec2 way = cos_sin(random_.between(0, 1));
    const Vec2 at = place + way * (spread * random_.between(0, 1));
    const Vec2 moving = velocity * random_.between(0, 1);
    const double draw = random_.between(0, 1);
    bubbles_.add({narrow(at.x), narrow(at.y), narrow(moving.x), narrow(moving.y),
                  narrow(size > 0 ? size : mix(kRadius.min, kRadius.max, draw * draw))});
  }
}

void Bubbles::tick(Medium& medium) {
  const Environment& environment = medium.environment();
  bubbles_.update([&](Droplet& bubble) {
    const Vec2 place{bubble.x, bubble.y};
    const Column column = medium.glance_at(place);
    const double radius = min(bubble.radius, kLargest) - max(kDissolving, bubble.radius * kBreakingUp);
    const double rise = kRise *
                        std::sqrt(environment.gravity * max(radius, 0) / max(environment[column.liquid].drag, 1)) *
                        std::sqrt(environment[column.liquid].runniness());
    if (column.roofed && bubble.y - radius < column.surface && radius >= kSmallest &&
        creep(bubble, column, rise, medium)) {
      bubble.radius = narrow(radius);
      return true;
    }
    const bool popped = bubble.y - radius < column.surface && bubble.vy <= 0;
    if (popped) medium.take({Disturbance::Kind::froth, place, 2 * radius, kFoamPerRadius * radius});
    if (popped || radius < kSmallest || !environment.spans(bubble.x)) return false;
    const double sideways =
        medium.drift_at(place) + cap(environment.rest_slope(), 2) * rise + random_.between(-kWobble, kWobble);
    bubble.vx = narrow(mix(bubble.vx, sideways, kGrip));
    bubble.vy = narrow(mix(bubble.vy, -rise, kGrip));
    bubble.x += bubble.vx * narrow(kTick);
    bubble.y += bubble.vy * narrow(kTick);
    bubble.radius = narrow(radius);
    // It may have gone right through a thin floor.
    if (bubble.y >= column.floor && medium.cast(place, {bubble.x, bubble.y})) return false;
    return !medium.parts(place, {bubble.x, bubble.y}) && bubble.y < medium.floor_under({bubble.x, bubble.y});
  });
}

void Bubbles::transfer(Archive& archive) {
  const Archive::Section section(archive, "BUBL");
  random_.transfer(archive);
  bubbles_.transfer(archive);
}

}  // namespace springwater
