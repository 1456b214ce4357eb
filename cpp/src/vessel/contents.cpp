#include "vessel/contents.hpp"

#include <algorithm>

#include "base/make.hpp"

namespace springwater {
namespace {

constexpr double kCargoGyration = 0.25;     // the liquid's inertia over its mass, in squared reaches
constexpr BodyId kRunoffNames = 1U << 21U;  // twice as many lie between the brinks' names and float32's last odd number

constexpr double kUpward = 0.5;  // the upward part of the way out of a mouth that opens upward

bool adopt(Body& body, Dip& pocket) {
  std::unique_ptr<Hollow> made = make_nothrow<Hollow>();
  if (!made || !make_hollow(body.shape, pocket, *made)) return false;
  body.hollow = std::move(made);
  return true;
}

}  // namespace

bool set_hollow(Body& body, bool hollow) {
  if (hollow && !body.hollow && !body.dips.empty()) {
    Dip& best = *std::ranges::max_element(
        body.dips, {}, [](const Dip& dip) { return std::pair{dip.outward().y < -kUpward, dip.capacity}; });
    if (!adopt(body, best)) return false;
    body.contents = std::exchange(best.contents, 0);
    body.makeup = std::exchange(best.makeup, {});
  }
  if (!hollow) body.hollow.reset();
  if (!body.hollow) body.contents = body.displaced = 0;
  if (!body.hollow) body.makeup = {};
  return true;
}

std::pair<LiquidId, double> Holding::top(const Environment& environment) const {
  constexpr double kTrace = 1e-5;  // px²; less counts as part of the liquid under it
  if (environment.substances == nullptr) return {kWater, *contents};
  const Volumes volumes = makeup->of(*contents);
  const LiquidId liquid = environment.substances->top_of(volumes, kTrace);
  return {liquid, volumes[liquid] > *contents - limits::kLiquids * kTrace ? *contents : volumes[liquid]};
}

Vec2 down_in(double angle, const Environment& environment) {
  const Vec2 gravity{environment.gravity_x, environment.gravity};
  return rotate(gravity * (1 / length(gravity)), cos_sin(-angle / kTau));
}

StillContents::StillContents(const Body& body, const Environment& environment, const Motion& pose)
    : slope(environment.rest_slope()) {
  const Filling& filling = body.hollow->filling(body.filled(), down_in(pose.angle, environment));
  const Vec2 down = down_in(0, environment);
  middle = pose.position + down * filling.level;
  waterline = {middle.x + filling.waterline.min * down.y, middle.x + filling.waterline.max * down.y,
               filling.width > 0 ? filling.area / filling.width : 0};
}

double contents_surface(const Body& body, const Environment& environment, double x) {
  const StillContents still(body, environment, body.motion);
  return still.at(x) + body.hollow->slosh.dip_at(still.waterline.share_at(x));
}

Vec2 centre_of_contents(const Body& body, const Pocket& pocket, double filled, const Environment& environment) {
  // It lies level, so it runs to the low side, and takes from the body's stability.
  const Vec2 down = down_in(body.motion.angle, environment);
  return rotate(pocket.filling(filled, down).centroid, cos_sin(body.motion.angle / kTau));
}

Prediction laden(Prediction empty, const Body& body, const Environment& environment, double dt) {
  if (body.contents + body.caught() == 0 && dot(body.stream_impulse, body.stream_impulse) == 0) return empty;
  Twist impulse = empty.effective_mass * empty.velocity + body.stream_impulse * (dt / kTick);
  const auto load = [&](const Pocket& pocket, double filled, double density) {
    const Vec2 arm = centre_of_contents(body, pocket, filled, environment);
    const double mass = filled * density;
    const double gyration = kCargoGyration * body.shape.reach * body.shape.reach;
    const EffectiveMass cargo{mass, mass, mass * arm.x, mass * (arm.x * arm.x + gyration)};
    impulse = impulse + cargo * (velocity_of(body.motion) + Twist{environment.gravity_x, environment.gravity, 0} * dt);
    if (body.wetting.submerged > 0) impulse.spin -= mass * arm.y * environment.gravity_x * dt;
    empty.effective_mass = empty.effective_mass + cargo;
  };
  if (body.contents > 0) load(*body.hollow, body.filled(), environment.density_of(body.makeup, body.contents));
  for (const Dip& dip : body.dips) {
    if (dip.contents > 0) load(dip, dip.contents, environment.density_of(dip.makeup, dip.contents));
  }
  empty.velocity = empty.effective_mass.solve(impulse);
  return empty;
}

void transfer_contents(Archive& archive, Body& body) {
  archive.flag(body.traits.hollow);
  if (archive.reading() && archive.sound()) archive.require(set_hollow(body, body.traits.hollow));
  if (body.hollow) archive.number(body.contents, 0, Archive::kLargest);
  if (body.hollow) archive.number(body.displaced, 0, Archive::kLargest);
  bool struck = dot(body.stream_impulse, body.stream_impulse) > 0;
  archive.flag(struck);
  if (!struck) return;
  for (double* part : {&body.stream_impulse.x, &body.stream_impulse.y, &body.stream_impulse.spin})
    archive.number(*part, kHugestMass);
}

void transfer_hollow(Archive& archive, Body& body) {
  if (!body.hollow || !archive.sound()) return;
  // In those it was the largest, whichever way it opened.
  Dip* pocket = std::ranges::max_element(body.dips, {}, &Dip::capacity);
  if (archive.more()) {
    auto first_wall = static_cast<std::uint32_t>(body.hollow->first_wall);
    archive.word(first_wall);
    pocket = std::ranges::find(body.dips, first_wall, &Dip::first_wall);
  }
  if (archive.reading()) archive.require(pocket != body.dips.end() && adopt(body, *pocket));
  body.hollow->slosh.transfer(archive);
  archive.number(body.hollow->glug, 0, 1);
  for (Vec2& velocity : body.hollow->carried) archive.point(velocity);
  for (auto& [place, thickness, choked, rightward, clings] : body.hollow->pourings) {
    archive.point(place);
    archive.number(thickness, 0, Archive::kLargest);
    archive.number(choked, 0, 1);
    archive.flag(rightward);
    archive.flag(clings);
  }
}

int runoff_stream(BodyId id, bool rightward) {
  return static_cast<int>(2 * (kRunoffNames + id % kRunoffNames)) + (rightward ? 1 : 0);
}

}  // namespace springwater
