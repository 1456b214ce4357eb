#include "spray/spray.hpp"

#include <utility>

namespace springwater {
namespace {

constexpr double kHardestBurst = 1100;   // px/s; faster drops would leave the screen
constexpr int kLargestBurst = 56;        // drops, so that one body cannot fill the air
constexpr Range kDropRadius{0.35, 4.5};  // px

// From root to tip, a sheet's drops are faster, lean farther out, and are finer.
constexpr Range kSheetSpeed{0.1, 1};    // share of the tip's speed
constexpr Range kSheetLean{0.45, 1};    // share of the tip's lean
constexpr Range kSheetGirth{1, 0.42};   // of its size
constexpr double kShortestSheet = 2.5;  // sizes; a lower one is only a ripple
constexpr double kDropGap = 0.6;        // sizes between its drops, at its full height
constexpr double kFinestGap = 1;        // px
constexpr Range kJitter{0.97, 1.03};
constexpr double kTornShare = 0.25;  // fine drops that tear away from it, for each of its own and px of size
constexpr double kTornSpeed = 1.12;  // their speed, as a multiple of the tip's
constexpr double kTornSize = 0.4;
constexpr double kTornSpread = 0.3;  // rad

constexpr double kJetSpeed = 1.45;  // in units of √(2 g depth): the crater's energy is focused on its axis
constexpr double kJetGirth = 1.25;
constexpr double kClosed = 0.3;  // share of its depth at which a crater has closed

constexpr Range kFanSpeed{0.4, 1.1};  // share of the given velocity
constexpr Range kFanGirth{1, 0.45};   // share of the fan's size: the faster, the finer

constexpr double kFallSpeed = 900;                            // px/s: a drop's terminal speed
constexpr Range kRaindropRadius{0.7, 1.3};                    // px
constexpr double kCloudBase = 600;                            // px above the rest level
constexpr double kRainSlant = 0.12;                           // px sideways for each px down
constexpr std::size_t kMostRain = limits::kDroplets * 3 / 4;  // the rest of the air is kept for spray
constexpr double kFarthestDrop = 5000;  // px; one left behind by a pool that moved would keep it awake

constexpr double kRippleShare = 0.05;   // share of a droplet's speed, per px of its radius, that the water takes
constexpr double kLargestRipple = 1.5;  // px of radius that count for that
constexpr float kRippleRadius = 4;      // px, and twice the droplet's besides

constexpr double along(Range range, double share) { return mix(range.min, range.max, share); }

void ripple(const Droplet& drop, Medium& medium) {
  medium.take({Disturbance::Kind::drip,
               {drop.x, drop.y},
               kRippleRadius + 2 * std::abs(drop.radius),
               kRippleShare * drop.vy * clamp(drop.radius, 0, kLargestRipple)});
}

}  // namespace

void Spray::seed(std::uint32_t seed) {
  random_ = Random(seed);
  bubbles_.seed(seed + 2);
}

void Spray::clear() {
  droplets_.clear();
  cavities_.clear();
  bubbles_.clear();
}

void Spray::emit(const Emission& emission, const Medium& medium) {
  if (emission.kind == Emission::Kind::bubbles) return bubbles_.release(emission);
  // A drop that started in the ground would meet no wall.
  Emission clear = emission;
  clear.place.y = min(emission.place.y, medium.floor_under(emission.place) - kFilm);
  if (emission.kind != Emission::Kind::jet) return throw_up(clear, medium);
  cavities_.add({narrow(clear.place.x), narrow(clear.place.y), 0, 0, narrow(clear.size)});
}

/// A thick liquid throws fewer drops, and not as high.
void Spray::throw_up(Emission emission, const Medium& medium) {
  if (!emission.liquid) emission.liquid = top_liquid_at(medium, emission.place);
  const double runniness = medium.environment()[*emission.liquid].runniness();
  emission.velocity = emission.velocity * std::sqrt(runniness);
  emission.count *= runniness;
  emission.kind == Emission::Kind::sheet ? sheet(emission, medium.environment().gravity) : fan(emission);
}

void Spray::add(const Emission& emission, Vec2 velocity, double radius) {
  droplets_.add({{narrow(emission.place.x), narrow(emission.place.y), narrow(velocity.x), narrow(velocity.y),
                  narrow(clamp(radius, kDropRadius.min, kDropRadius.max))},
                 emission.liquid.value_or(kWater)});
}

void Spray::sheet(const Emission& emission, double gravity) {
  const Vec2 tip = emission.velocity * min(kHardestBurst / max(length(emission.velocity), 1), 1);
  const double size = clamp(emission.size, kDropRadius.min, kDropRadius.max);
  const double height = tip.y * tip.y / (2 * gravity);
  const int count = floor_within((height - kShortestSheet * size) / max(kDropGap * size, kFinestGap), 0, kLargestBurst);
  for (int i = 1; i <= count; ++i) {
    // One draw a statement: the order in which operands are evaluated differs between compilers.
    const double way = static_cast<double>(i) / count;
    const double share = along(kSheetSpeed, way);
    const double lean = along(kSheetLean, way) * random_.within(kJitter);
    const double up = random_.within(kJitter);
    add(emission, Vec2{tip.x * lean, tip.y * up} * share, size * along(kSheetGirth, way));
  }
  if (count > 0)
    fan({Emission::Kind::fan, emission.place, tip * kTornSpeed, size * kTornSize, kTornSpread,
         count * size * kTornShare, 0, emission.liquid});
}

void Spray::fan(const Emission& emission) {
  const auto& [kind, place, velocity, size, spread, count, drift, liquid] = emission;
  const Vec2 capped{cap(velocity.x, kHardestBurst), cap(velocity.y, kHardestBurst)};
  for (int left = random_.round(count, kLargestBurst); left > 0; --left) {
    const double out = random_.between(-1, 1);
    const double pace = random_.between(0, 1);
    add(emission, rotate(capped, {1, out * spread}) * along(kFanSpeed, pace) + Vec2{drift, 0},
        size * along(kFanGirth, pace));
  }
}

void Spray::close_cavities(const Liquid& liquid) {
  const double gravity = liquid.environment().gravity;
  cavities_.update([&](Cavity& cavity) {
    const Column column = liquid.column_at({cavity.x, cavity.level});
    const double depth = column.surface - cavity.level;
    const double before = std::exchange(cavity.depth, narrow(depth));
    if (depth >= cavity.deepest) {
      cavity.deepest = narrow(depth);
      return !liquid.at_rest();
    }
    // Water that does not come straight back, as at a shore, makes no jet.
    if (depth >= kClosed * cavity.deepest) return cavity.depth < before;
    const Vec2 tip{0, -kJetSpeed * std::sqrt(2 * gravity * max(cavity.deepest, 0))};
    if (column.wet())
      throw_up({Emission::Kind::sheet, {cavity.x, column.surface}, tip, kJetGirth * cavity.size}, liquid);
    return false;
  });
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
      droplets_.add({drop, kWater});
    } else {
      ripple(drop, liquid);
    }
  }
}

void Spray::tick(const Options& options, Liquid& liquid, Medium& waters, Shelter& shelter) {
  if (options.rain > 0) rain(options, liquid);
  if (!cavities_.empty()) close_cavities(liquid);
  droplets_.update([&](Drop& each) {
    Droplet& drop = each.droplet;
    drop.vx = narrow(cap(drop.vx + options.gravity_x * kTick, kHardestBurst));
    drop.vy = narrow(min(drop.vy + options.gravity * kTick, kFallSpeed));
    const Vec2 from{drop.x, drop.y};
    drop.x += drop.vx * narrow(kTick);
    drop.y += drop.vy * narrow(kTick);
    if (liquid.cast(from, {drop.x, drop.y}) || shelter.stops(from, drop)) return false;
    if (drop.vy < 0) return true;
    const double height = waters.glance_at({drop.x, drop.y}).surface - drop.y;
    if (height <= 0) ripple(drop, waters);
    return height > 0 && height <= kFarthestDrop;
  });
  if (!bubbles().empty()) bubbles_.tick(waters);
}

void Spray::transfer(Archive& archive, std::size_t liquids) {
  {
    const Archive::Section section(archive, "DROP");
    random_.transfer(archive);
    archive.number(rain_due_, -2, 0);
    droplets_.transfer(archive, &Drop::droplet);
    cavities_.transfer(archive);
    for (Drop& drop : liquids > 1 ? droplets_.all() : std::span<Drop>()) archive.choice(drop.liquid, liquids);
  }
  bubbles_.transfer(archive);
}

}  // namespace springwater
