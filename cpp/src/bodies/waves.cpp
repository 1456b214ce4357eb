#include "bodies/waves.hpp"

namespace springwater {
namespace {

constexpr double kWaveGain = 0.5;        // share of displaced water that becomes waves
constexpr double kPlunge = 150;          // px/s above which a splash takes over from displacement
constexpr double kSkim = 110;            // px/s sideways, above which a hull's own waves do
constexpr double kWaveReach = 14;        // px
constexpr double kDryGap = 4;            // px of clearance at least, before a body counts as out
constexpr double kFarGaps = 8;           // times that, for a body that is not rising
constexpr double kStruckWater = 0.8;     // px² for each px² of radius: about a quarter disc
constexpr double kGlancingShare = 0.25;  // of a sideways or upward speed, that splashes as a fall does
constexpr double kFarthestExit = 200;    // px; a body found higher than this was put there, and drew no water up
constexpr double kMostGain = 1.5;  // of `wake` on displacement; with more, a body would bob on its own waves for ever

constexpr double kSpeedPerBubble = 70;  // px/s of plunge, at a radius of 1 px
constexpr double kMostAir = 60;         // bubbles
constexpr double kAirTime = 0.3;        // s in which most of them are let go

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
constexpr double kFoamPerPx = 0.03;    // likewise

/// What speed through the water adds: a wave that stands at the bow, troughs shed from the stern, spray and foam.
void plough(Body& body, const Surroundings& around, const Strip& strip, const Immersion& under, double dt) {
  if (under.waterline[0] < 1 || strip.cells == 0) return;
  const double slip = body.motion.velocity.x - around.profile.flow_at(strip.index[strip.cells / 2]);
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
  const Profile& profile = around.profile;
  const double lead = body.motion.velocity.x * kTick;
  const double ahead = heading * kCalmAhead * radius;
  const double calm = max(profile.at(bow + ahead).y, profile.at(bow + 2 * ahead).y);
  const double height = kBowWave * draft * 2 * pace / (1 + pace);
  const double share = min(kShaping * way / radius, kShaping * min(dt / kTick, 1)) * min(body.traits.wake, 1);
  const auto shape = [&](double x, double rise) {
    if (!around.basin().spans(x)) return;
    const SurfacePoint point = profile.at(x);
    if (around.basin().floor.at(x) - point.y < kFilm) return;
    around.medium->displace(point.index, radius, cap(point.y - calm + rise, 2 * height) * radius * share, 0);
  };
  shape(bow + lead + heading * radius / 2, height);
  if (beam > 4 * radius) shape(bow + lead - heading * 1.5 * radius, 0);
  shape(stern + lead, -kSternHollow * height);
  shape(stern + lead - heading * 2.5 * radius, kSternCrest * height);
  shape(stern + lead - heading * 5 * radius, 0);
  body.run += way;
  if (body.run > kShedding * radius) {
    body.run = 0;
    around.medium->splash(stern - heading * 7 * radius, kSternWave * speed * draft, radius);
  }
  const double drops = kDropsPerPx * way * max(std::abs(slip) - kSprayingHull, 0) / kFastHull * min(draft / 6, 2);
  around.medium->froth(bow, radius, kFoamPerPx * way * pace * body.traits.wake / 2,
                       {0.85 * body.motion.velocity.x, -0.55 * speed}, drops);
  around.medium->froth(stern, 2 * radius, kFoamPerPx * way * pace * body.traits.wake,
                       {0.2 * body.motion.velocity.x, -0.4 * speed}, drops / 2);
}

void trail_bubbles(Body& body, const Surroundings& around, double dt) {
  if (body.air == 0 || body.submerged < 0.5) return;
  const double count = body.air < 1 ? body.air : body.air * min(dt / kAirTime, 1);
  body.air -= count;
  around.medium->aerate(body.motion.position, body.motion.velocity * 0.3, body.shape.reach, count);
}

}  // namespace

void make_waves(Body& body, const Surroundings& around, const Strip& strip, const Immersion& before,
                const Immersion& after, double dt) {
  if (before.area + after.area <= 0) return;
  const double plunge = body.motion.velocity.y / kPlunge;
  const double skim = body.motion.velocity.x / kSkim;
  const double near = after.nearness(body.shape);
  const double gain = kWaveGain * min(body.traits.wake, kMostGain) * near / (1 + plunge * plunge + skim * skim);
  const double covered = near * strip.cell * min(dt / kTick, 1);
  for (std::size_t i = 0; i < strip.cells; ++i) {
    const bool in_pool = around.basin().spans(strip.left + strip.cell * (static_cast<double>(i) + 0.5));
    if (before.cell_area[i] + after.cell_area[i] <= 0 || !in_pool) continue;
    around.medium->displace((strip.index[i] + strip.index[i + 1]) / 2, max(kWaveReach, 2 * strip.cell),
                            gain * (after.cell_area[i] - before.cell_area[i]), covered);
  }
  plough(body, around, strip, after, dt);
  trail_bubbles(body, around, dt);
}

Crossing cross_surface(Body& body, const Surroundings& around, const Immersion& after, Vec2 velocity) {
  const double gap = max(kDryGap, body.shape.reach / 4);
  // A trough that drops away under a body is no exit: the body must be rising, or far clear.
  const bool out = after.clearance > (velocity.y < 0 ? gap : kFarGaps * gap);
  if (body.wet ? !out : after.area <= 0) return {};
  body.wet = !body.wet;

  const double radius = (after.high.x - after.low.x) / 2;
  const double offset = after.area > 0 && !body.shape.round ? after.moment.x / after.area : 0;
  const double x = clamp(body.motion.position.x + cap(offset, radius), around.basin().left, around.basin().right);
  // The body shares its momentum with the water under it.
  const double water = around.basin().density * kStruckWater * radius * radius;
  const double mass = body.traits.kinematic ? max(body.mass, body.shape.area) : body.mass;
  const double shared = around.basin().spans(body.motion.position.x + cap(offset, radius)) || around.basin().walled()
                            ? body.traits.wake * mass / (mass + water)
                            : 0;
  if (body.wet) {
    body.air = min(max(velocity.y - kPlunge, 0) * shared * std::sqrt(radius) / kSpeedPerBubble, kMostAir);
    around.medium->strike(x, (max(velocity.y, 0) + std::abs(velocity.x) * kGlancingShare) * shared, radius);
  } else if (after.clearance < body.shape.reach + kFarthestExit) {
    around.medium->strike(x, min(velocity.y, 0) * shared * kGlancingShare, radius);
  }
  return {body.id, body.wet ? Direction::enter : Direction::exit, {x, around.profile.at(x).y}, length(velocity)};
}

}  // namespace springwater
