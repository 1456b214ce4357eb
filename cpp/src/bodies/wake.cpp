#include "bodies/wake.hpp"

#include <utility>

namespace springwater {
namespace {

constexpr double kWaveGain = 0.5;  // share of displaced water that becomes waves
constexpr double kPlunge = 150;    // px/s above which a splash takes over from displacement
constexpr double kSkim = 110;      // px/s sideways, above which a hull's own waves do
constexpr double kWaveReach = 14;  // px
constexpr double kMostGain = 1.5;  // of `wake` on displacement; with more, a body would bob on its own waves for ever

constexpr double kAirTime = 0.3;  // s in which most of its trapped air is let go

constexpr double kSlowestHull = 60;    // px/s; below this, displacement is all the wake
constexpr double kFastHull = 600;      // px/s, at which its waves are about as high as its draft
constexpr double kHullDraft = 30;      // px beyond which a deeper hull makes little more
constexpr double kBowWave = 2.4;       // drafts, at kFastHull
constexpr double kSternHollow = 0.7;   // of the bow wave
constexpr double kSternCrest = 0.8;    // likewise
constexpr double kCalmAhead = 4;       // radii before the bow, where the water is not yet disturbed
constexpr double kShaping = 0.9;       // share of the way to those heights, a tick
constexpr double kSternWave = 0.045;   // px/s of trough, for each px/s of speed and px of draft
constexpr double kShedding = 4.5;      // radii between the troughs that a stern leaves
constexpr double kSprayingHull = 180;  // px/s
constexpr double kDropsPerPx = 0.12;   // of way, at kFastHull
constexpr double kFanSpread = 0.3;     // rad each side
constexpr double kFoamPerPx = 0.03;    // of way, at kFastHull

/// What speed through the water adds: a wave that stands at the bow, troughs shed from the stern, spray and foam.
void plough(Body& body, const Liquid& liquid, const Strip& strip, const Immersion& under, double dt, Wake& wake) {
  if (under.waterline[0] < 1 || strip.cells == 0) return;
  const double slip = body.motion.velocity.x - strip.current.velocity.x;
  const double speed = min(std::abs(slip), 3 * kFastHull) - kSlowestHull;
  if (speed <= 0) return;
  const double heading = sign_of(slip);
  const double pace = speed / kFastHull;
  const double beam = clamp(under.high.x - under.low.x, 1, under.underside[0]);
  const double middle = body.motion.position.x + under.underside[1] / under.underside[0];
  const double mean_draft = under.area / beam;
  const double draft = body.traits.wake * kHullDraft * mean_draft / (kHullDraft + mean_draft);
  const double radius = kWaveReach + min(beam, 200) / 12;
  const double bow = middle + heading * beam / 2;
  const double stern = middle - heading * (beam / 2 + radius);
  const double way = speed * min(dt, 4 * kTick);

  // The waves are drawn towards their heights, not pushed, so they cannot build up when the hull keeps pace with them.
  const auto column_at = [&](double x) { return liquid.column_at({x, body.motion.position.y}); };
  const double lead = body.motion.velocity.x * kTick;
  const double ahead = heading * kCalmAhead * radius;
  const double calm = max(column_at(bow + ahead).surface, column_at(bow + 2 * ahead).surface);
  const double height = kBowWave * draft * 2 * pace / (1 + pace);
  const double share = min(kShaping * way / radius, kShaping * min(dt / kTick, 1)) * min(body.traits.wake, 1);
  const auto shape = [&](double x, double rise) {
    const Column column = column_at(x);
    const double area = cap(column.surface - calm + rise, 2 * height) * radius * share;
    if (column.wet()) wake.disturbances.push({Disturbance::Kind::heap, {x, column.surface}, radius, area});
  };
  shape(bow + lead + heading * radius / 2, height);
  if (beam > 4 * radius) shape(bow + lead - heading * 1.5 * radius, 0);
  shape(stern + lead, -kSternHollow * height);
  shape(stern + lead - heading * 2.5 * radius, kSternCrest * height);
  shape(stern + lead - heading * 5 * radius, 0);
  body.wetting.since_shedding += way;
  if (body.wetting.since_shedding > kShedding * radius) {
    body.wetting.since_shedding = 0;
    wake.disturbances.push(
        {Disturbance::Kind::push, {stern - heading * 7 * radius, calm}, radius, kSternWave * speed * draft});
  }
  const auto churn = [&](double x, double reach, double foam, Vec2 velocity, double drops) {
    if (!liquid.environment().spans(x)) return;
    const Vec2 place{x, column_at(x).surface};
    wake.disturbances.push({Disturbance::Kind::froth, place, reach, foam});
    if (drops > 0) wake.emissions.push({Emission::Kind::fan, place, velocity, kFanSpread, drops});
  };
  const double drops = kDropsPerPx * way * max(std::abs(slip) - kSprayingHull, 0) / kFastHull * min(draft / 6, 2);
  const double foam = kFoamPerPx * way * pace * body.traits.wake;
  churn(bow, radius, foam / 2, {0.85 * body.motion.velocity.x, -0.55 * speed}, drops);
  churn(stern, 2 * radius, foam, {0.2 * body.motion.velocity.x, -0.4 * speed}, drops / 2);
}

void trail_bubbles(Body& body, double dt, Wake& wake) {
  double& air = body.wetting.trapped_air;
  if (air == 0 || body.wetting.submerged < 0.5) return;
  const double count = air < 1 ? air : air * min(dt / kAirTime, 1);
  air -= count;
  wake.emissions.push(
      {Emission::Kind::bubbles, body.motion.position, body.motion.velocity * 0.3, body.shape.reach, count});
}

/// The water that it has pushed aside.
void displace(const Body& body, const Sweep& sweep, double dt, Wake& wake) {
  const Strip& strip = sweep.strip;
  const Immersion& before = sweep.before;
  const Immersion& after = sweep.after;
  const double plunge = body.motion.velocity.y / kPlunge;
  const double skim = body.motion.velocity.x / kSkim;
  const double near = after.nearness(body.shape);
  const double gain = kWaveGain * min(body.traits.wake, kMostGain) * near / (1 + plunge * plunge + skim * skim);
  const double cover = near * strip.cell * min(dt / kTick, 1);
  for (std::size_t i = 0; i < strip.cells; ++i) {
    if (before.cell_area[i] + after.cell_area[i] <= 0) continue;
    wake.disturbances.push({Disturbance::Kind::heap, strip.middle_of(i), max(kWaveReach, 2 * strip.cell),
                            gain * (after.cell_area[i] - before.cell_area[i]), cover});
  }
}

}  // namespace

void add_wake(Body& body, const Liquid& liquid, Sweep& sweep, Wake& wake) {
  if (sweep.dt == 0 && sweep.slam.speed == 0) return;
  wake.origin = Vec2{body.motion.position.x, liquid.column_at(body.motion.position).surface - kFilm};
  add_slam(std::exchange(sweep.slam, {}), wake);
  const double dt = std::exchange(sweep.dt, 0);
  if (dt == 0 || sweep.before.area + sweep.after.area <= 0) return;
  displace(body, sweep, dt, wake);
  plough(body, liquid, sweep.strip, sweep.after, dt, wake);
  trail_bubbles(body, dt, wake);
}

}  // namespace springwater
