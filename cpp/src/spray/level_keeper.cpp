// rate = upkeep + (lack - water that is on its way) / response time
//
// The upkeep is the integral of the lack, so a steady drain or overflow leaves no error. Counting what is on its way
// keeps a source that stands high over its lake from overshooting.
#include "spray/level_keeper.hpp"

#include "spray/landing.hpp"

namespace springwater {
namespace {

constexpr double kResponse = 0.15;   // s
constexpr double kPatience = 2.5;    // the time in which the upkeep follows, over that of the whole response
constexpr double kLevel = 0.25;      // px
constexpr double kIdle = 0.5;        // px/s; an upkeep that moves a level less is no longer needed
constexpr int kLongestFlight = 180;  // ticks
constexpr int kSamples = 24;         // to each side
constexpr double kSpacing = 4;       // between them, in the liquid's resolution

/// Follows a source's stream down to the water or the ground.
FedLake landing_of(const SourceDef& def, const Medium& waters) {
  const Environment& environment = waters.environment();
  FedLake lake{def.position};
  Vec2 velocity{def.vx, def.vy};
  for (int tick = 0; tick < kLongestFlight; ++tick) {
    if (velocity.y >= 0 && lake.place.y >= waters.glance_at(lake.place).surface) break;
    velocity = velocity + Vec2{environment.gravity_x, environment.gravity} * kTick;
    velocity = held_back(velocity, environment.fall_speed(def.liquid.value_or(kWater)), environment.gravity);
    const auto is_free = [&](Vec2 to) {
      return !environment.walls_in(lake.place.x, to.x) && !waters.cast(lake.place, to);
    };
    // At a wall it slides down.
    if (!is_free(lake.place + velocity * kTick)) velocity = {0, max(velocity.y, 1)};
    if (!is_free(lake.place + velocity * kTick)) break;
    lake.place = lake.place + velocity * kTick;
    lake.delay += kTick;
  }
  return lake;
}

/// The nearest place that is in sight of another and whose floor is under a level, as the foot of a bank is.
Vec2 find_basin(Vec2 place, double level, double spacing, const Medium& waters) {
  place.y = min(place.y, waters.column_at(place).floor - kFilm);
  for (int step = 0; step <= 2 * kSamples; ++step) {
    const int out = (step + 1) / 2;
    const Vec2 beside{place.x + (step % 2 == 0 ? out : -out) * spacing, place.y};
    const Column column = waters.column_at(beside);
    if (waters.environment().spans(beside.x) && !column.bottomless && column.floor > level &&
        (step == 0 || !waters.cast(place, beside)))
      return beside;
  }
  return place;
}

double head_of(const Column& column) { return column.surface - column.pressure; }

}  // namespace

bool FedLake::is_level() const { return std::abs(lack) < kLevel; }

FedLake find_fed_lake(const SourceDef& def, const Medium& waters) {
  const double level = def.level.value_or(0);
  const double spacing = kSpacing * waters.environment().resolution;
  FedLake lake = landing_of(def, waters);
  lake.place = find_basin(lake.place, level, spacing, waters);
  const Column own = waters.column_at(lake.place);
  lake.width = spacing;
  // Ground that is dry and over the level has nothing to give, and is no place for more.
  if (own.buried || (!own.wet() && own.floor <= level)) return lake;
  double lacks = head_of(own) - level;
  for (const double way : {-1, 1}) {
    Vec2 from{lake.place.x, min(own.surface + kFilm, own.floor - kFilm)};
    double head = head_of(own);
    for (int step = 0; step < kSamples; ++step) {
      const Vec2 to{from.x + way * spacing, from.y};
      const Column column = waters.column_at(to);
      if (!waters.environment().spans(to.x) || column.floor <= level ||
          std::abs(head_of(column) - head) > spacing / 2 || column.buried || waters.cast(from, to))
        break;
      head = head_of(column);
      lacks += head - level;
      lake.width += spacing;
      from = {to.x, min(column.surface + kFilm, column.floor - kFilm)};
    }
  }
  lake.lack = lacks * spacing / lake.width;
  return lake;
}

double keep_level(Source& source, const FedLake& lake, double falling) {
  const double most = std::abs(source.def.rate);
  if (lake.is_level() && std::abs(source.upkeep) < kIdle * lake.width) return source.upkeep = 0;
  const double missing = lake.lack * lake.width;
  const double wanted = source.upkeep + (missing - falling + max(source.upkeep, 0) * lake.delay) / kResponse;
  const double time = kResponse + lake.delay;
  // While it is at its limit, more upkeep would only have to be unlearnt.
  if (std::abs(wanted) < most || wanted * missing < 0)
    source.upkeep = cap(source.upkeep + missing * kTick / (kPatience * time * time), most);
  // What is in the air cannot be taken back.
  return clamp(wanted, missing > 0 ? min(source.upkeep, 0) : -most, most);
}

}  // namespace springwater
