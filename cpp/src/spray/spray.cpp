#include "spray/spray.hpp"

namespace springwater {
namespace {

constexpr double kSoftestBurst = 150;   // px/s; a gentler entry throws nothing
constexpr double kHardestBurst = 1100;  // px/s; faster drops would leave the screen
constexpr double kSpeedPerDrop = 36;    // px/s for each drop, at a radius of 1 px
constexpr int kLargestBurst = 80;       // drops, so that one body cannot fill the air
constexpr Range kDropRadius{1, 3.4};    // px; it grows as the root of the body's, and stays a drop

// A crown is two sheets. From root to tip its drops are faster, lean farther out, and are finer.
constexpr double kCrownWidth = 1.75;  // radii: where the crater ends and its rim rises, so the sheets stay joined to it
constexpr Range kSheetSpeed{0.04, 0.62};  // of the body's
constexpr Range kSheetLean{0.05, 0.4};    // px outward for each px up
constexpr Range kSheetGirth{1.5, 0.65};   // of the usual radius
constexpr double kLooseShare = 0.25;      // of the drops, that break away from the sheets
constexpr Range kLooseSpeed{0.4, 0.85};
constexpr Range kLooseLean{-0.1, 0.55};
constexpr Range kLooseGirth{0.35, 0.7};
constexpr Range kJitter{0.96, 1.04};

constexpr Range kFanSpeed{0.45, 1.1};  // of the given velocity
constexpr Range kFanRadius{1, 2.6};    // px

constexpr double kFallSpeed = 900;                            // px/s: a drop's terminal speed
constexpr Range kRaindropRadius{0.7, 1.3};                    // px
constexpr double kCloudBase = 600;                            // px above the rest level
constexpr double kRainSlant = 0.12;                           // px sideways for each px down
constexpr std::size_t kMostRain = limits::kDroplets * 3 / 4;  // the rest of the air is kept for spray
constexpr double kFarthestDrop = 5000;  // px; one left behind by a pool that moved would keep it awake

constexpr double kRippleShare = 0.05;   // of a droplet's speed, per px of its radius, that the water takes
constexpr double kLargestRipple = 1.5;  // px of radius that count for that
constexpr float kRippleRadius = 4;      // px, and twice the droplet's besides

constexpr double along(Range range, double share) { return mix(range.min, range.max, share); }

void ripple(const Droplet& drop, Liquid& liquid) {
  liquid.take({Disturbance::Kind::drip,
               {drop.x, drop.y},
               kRippleRadius + 2 * std::abs(drop.radius),
               kRippleShare * drop.vy * clamp(drop.radius, 0, kLargestRipple)});
}

}  // namespace

void Spray::emit(const Emission& emission, const Liquid& liquid) {
  // A drop that started in the ground would meet no wall.
  Emission clear = emission;
  clear.place.y = min(emission.place.y, liquid.column_at(emission.place).floor - kFilm);
  if (emission.kind == Emission::Kind::crown) crown(clear, liquid);
  if (emission.kind == Emission::Kind::fan) fan(clear);
}

void Spray::crown(const Emission& emission, const Liquid& liquid) {
  const Vec2 place = emission.place;
  const double radius = emission.spread;
  const double speed = min(emission.velocity.y, kHardestBurst);
  const int wanted = floor_within((speed - kSoftestBurst) * std::sqrt(radius) / kSpeedPerDrop, 0, kLargestBurst);
  const double size = clamp(std::sqrt(radius) / 1.3, kDropRadius.min, kDropRadius.max);
  const double in_sheets = wanted * (1 - kLooseShare);
  for (int i = 0; i < wanted; ++i) {
    // One draw a statement: the order in which operands are evaluated differs between compilers.
    const bool loose = i >= in_sheets;
    const double tip = i / in_sheets;
    const double up = speed * (loose ? random_.within(kLooseSpeed) : along(kSheetSpeed, tip) * random_.within(kJitter));
    const double lean = loose ? random_.within(kLooseLean) : along(kSheetLean, tip) * random_.within(kJitter);
    const double girth = loose ? random_.within(kLooseGirth) : along(kSheetGirth, tip);
    const double side = i % 2 == 0 ? 1 : -1;
    const Vec2 root{place.x + side * kCrownWidth * radius, place.y};
    if (liquid.cast(place, root)) continue;
    droplets_.add({narrow(root.x), narrow(place.y), narrow(side * up * lean), narrow(-up), narrow(size * girth)});
  }
}

void Spray::fan(const Emission& emission) {
  const auto& [kind, place, velocity, spread, count] = emission;
  for (int left = random_.round(count, kLargestBurst); left > 0; --left) {
    const double out = random_.between(-1, 1);
    const Vec2 turned = rotate(velocity, {1, out * spread}) * random_.within(kFanSpeed);
    droplets_.add({narrow(place.x), narrow(place.y), narrow(cap(turned.x, kHardestBurst)),
                   narrow(cap(turned.y, kHardestBurst)), narrow(random_.within(kFanRadius))});
  }
}

void Spray::rain(const Options& options, Liquid& liquid) {
  rain_due_ += options.rain * options.width / 1000 * kTick;
  while (rain_due_ > 0) {
    rain_due_ -= random_.between(0, 2);
    const double landing = options.x + random_.between(0, options.width);
    const double height = kCloudBase + random_.between(0, kFallSpeed * kTick);
    const Droplet drop{narrow(landing - height * kRainSlant), narrow(options.y - height),
                       narrow(kFallSpeed * kRainSlant), narrow(kFallSpeed), narrow(random_.within(kRaindropRadius))};
    if (droplets().size() < kMostRain) {
      droplets_.add(drop);
    } else {
      ripple(drop, liquid);
    }
  }
}

void Spray::tick(const Options& options, Liquid& liquid) {
  if (options.rain > 0) rain(options, liquid);
  droplets_.update([&](Droplet& drop) {
    drop.vx = narrow(cap(drop.vx + options.gravity_x * kTick, kHardestBurst));
    drop.vy = narrow(min(drop.vy + options.gravity * kTick, kFallSpeed));
    const Vec2 from{drop.x, drop.y};
    drop.x += drop.vx * narrow(kTick);
    drop.y += drop.vy * narrow(kTick);
    if (liquid.cast(from, {drop.x, drop.y})) return false;
    const double ground = drop.vy >= 0 ? liquid.column_at({drop.x, drop.y}).surface : options.y;
    const bool landed = drop.vy >= 0 && drop.y >= ground;
    if (landed) ripple(drop, liquid);
    return !landed && std::abs(drop.y - ground) <= kFarthestDrop;
  });
}

void Spray::transfer_droplets(Archive& archive) {
  const Archive::Section section(archive, "DROP");
  random_.transfer(archive);
  archive.number(rain_due_, -2, 0);
  droplets_.transfer(archive);
}

}  // namespace springwater
