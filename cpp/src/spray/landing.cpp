// What falling water does where it lands.
#include "spray/landing.hpp"

#include "spray/streams.hpp"

namespace springwater {
namespace {

constexpr double kChurn = 0.09;        // share of a stream's momentum that tosses the surface; the rest goes deep
constexpr double kHardestChurn = 0.5;  // the most that it is tossed in a tick, in units of √(g radius)
constexpr double kChurnRadius = 5;     // px, and the root of a parcel's area besides
constexpr double kFrothFall = 40;      // px of fall at which a stream froths in full
constexpr double kFrothArea = 10;      // px² a tick at which it does
constexpr double kFoamPerTick = 0.2;
constexpr double kDropsPerTick = 2.2;
constexpr double kDropSize = 0.4;  // px, for each root px of radius
constexpr double kRebound = 0.33;  // share of its speed at which drops leap back
constexpr double kBubblesPerTick = 0.9;

}  // namespace

void churn(const Parcel& parcel, LiquidId kind, Vec2 place, Medium& medium, Spray* spray, Random& random,
           double vigour) {
  const Environment& environment = medium.environment();
  const double radius = kChurnRadius + std::sqrt(parcel.area);
  // As often up as down: a steady push would dig a V that real water fills from below.
  const double push = kChurn * parcel.vy * parcel.area / (radius * radius);
  const double toss = cap(push, kHardestChurn * std::sqrt(environment.gravity * radius)) * random.between(-1, 1);
  const Vec2 beside{place.x + random.between(-radius, radius), place.y};
  medium.take({Disturbance::Kind::push, medium.cast(place - Vec2{0, kFilm}, beside - Vec2{0, kFilm}) ? place : beside,
               radius, toss});
  if (spray == nullptr) return;
  const double full_speed = std::sqrt(2 * environment.gravity * kFrothFall);
  const double froth = clamp(parcel.vy / full_speed, 0, 1) * min(parcel.area / kFrothArea, 1);
  medium.take({Disturbance::Kind::froth, place, 2 * radius, kFoamPerTick * froth});
  spray->emit({Emission::Kind::fan,
               place,
               {0, -kRebound * parcel.vy},
               kDropSize * std::sqrt(radius),
               0.9,
               kDropsPerTick * vigour * froth,
               0,
               kind},
              medium);
  const double depth = clamp(medium.floor_under(place) - place.y, 0, radius);
  spray->emit({Emission::Kind::bubbles,
               {place.x, place.y + depth / 2},
               {parcel.vx, parcel.vy},
               0,
               depth / 2,
               kBubblesPerTick * froth},
              medium);
}

void Streams::land(const Parcel& parcel, LiquidId kind, Liquid& liquid, Spray* spray) {
  const Environment& environment = liquid.environment();
  if (!environment.spans(parcel.x)) return;
  const Column column = liquid.column_at({parcel.x, parcel.y});
  const double y = column.surface;
  liquid.pour({parcel.x, y}, parcel.area, kStreamSpread, kind);
  const Substances* const substances = environment.substances;
  const bool sank =
      substances != nullptr && column.wet() && substances->rank_of(column.liquid) > substances->rank_of(kind);
  if (parcel.area <= 0 || (sank && parcel.y > y + kChurnRadius)) return;
  liquid.impinge({parcel.x, y}, {parcel.vx, parcel.vy}, parcel.area);
  churn(parcel, kind, {parcel.x, y}, liquid, spray, churn_);
}

double Streams::falling(const Environment& environment) const {
  double area = 0;
  for (const Falling& each : in_flight()) area += environment.spans(each.parcel.x) ? each.parcel.area : 0;
  return environment.keeps_volume ? area : 0;
}

double Streams::agitation(double from, double to, const Liquid& liquid) const {
  // The kinetic energy of what will land within this time, spread over it.
  constexpr double kSoon = 4 * kTick;
  double energy = 0;
  for (const Falling& falling : in_flight()) {
    const auto& [x, y, vx, vy, area, stream] = falling.parcel;
    if (x < from || x > to || !liquid.environment().spans(x)) continue;
    const double height = liquid.column_at({x, y}).surface - y;
    const double gravity = liquid.environment().gravity;
    if (height < (vy + gravity * kSoon / 2) * kSoon)
      energy += liquid.environment()[falling.liquid].density * area * min(kSoon / kTick / falling.ticks, 1) *
                ((vx * vx + vy * vy) / 2 + gravity * max(height, 0));
  }
  return energy / kSoon;
}

}  // namespace springwater
