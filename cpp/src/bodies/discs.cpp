// (m + added mass) a = (m - ρ A) g - ρ C r |v| v,  with A the submerged area.
#include "bodies/discs.hpp"

#include <algorithm>

#include "base/math.hpp"
#include "bodies/rock.hpp"

namespace springwater {
namespace {

constexpr double kDragCoefficient = 1.2;  // of a disc, on its diameter
constexpr double kCreepDrag = 0.9;        // 1/s
constexpr double kDiscWork = 100;         // inner steps of one node

/// The share of a disc's area that is under the surface, to within 5%.
double submerged_share(double y, double radius, const Liquid& liquid, double x) {
  if (!liquid.environment().spans(x)) return 0;
  const double t = clamp((y + radius - liquid.column_at({x, y}).surface) / (2 * radius), 0, 1);
  return t * t * (3 - 2 * t);
}

}  // namespace

Status Discs::add_rock(const Motion& start, double radius, bool /*collide*/, const Liquid& liquid, BodyId* id) {
  if (count() >= limits::kBodies) return {Error::too_many_bodies, "bodies"};
  if (!discs_.reserve(count() + 1) || !reserve_crossings(count() + 1)) return {Error::out_of_memory, "body"};
  const Environment& environment = liquid.environment();
  BodyState state{++last_id_, start};
  auto& [x, y] = state.motion.position;
  if (environment.spans(x)) {
    const double inset = environment.walled ? min(radius, (environment.right - environment.left) / 2) : 0;
    x = clamp(x, environment.left + inset, environment.right - inset);
    y = min(y, environment.bottom - radius);
  }
  state.submerged = submerged_share(y, radius, liquid, x);
  discs_.push({state, radius, y, state.submerged > 0, {}});
  if (id != nullptr) *id = last_id_;
  return {};
}

std::size_t Discs::index_of(BodyId id) const {
  return static_cast<std::size_t>(std::ranges::find(discs_, id, [](const Disc& disc) { return disc.state.id; }) -
                                  discs_.begin());
}

Status Discs::remove(BodyId id) {
  const std::size_t index = index_of(id);
  if (index == count()) return kNoSuchBody;
  discs_.erase(&discs_[index]);
  return {};
}

BodyState Discs::state(std::size_t index, double back) const {
  BodyState state = discs_[index].state;
  state.motion.position.y = mix(state.motion.position.y, discs_[index].last_y, back);
  state.motion.angle -= state.motion.spin * kTick * back;
  return state;
}

double Discs::work() const { return kDiscWork * static_cast<double>(count()); }

void Discs::fall(Disc& disc, const Liquid& liquid) {
  const Environment& environment = liquid.environment();
  auto& [id, motion, submerged, opacity] = disc.state;
  auto& [x, y] = motion.position;
  double& speed = motion.velocity.y;

  // Masses are for each px² of the disc. It carries along as much water as it displaces.
  const double displaced = environment.density * submerged;
  const double drag = displaced * environment.drag *
                      (kCreepDrag + kDragCoefficient * std::abs(speed) / (std::numbers::pi * disc.radius));
  const double mass = kRockDensity + displaced;
  const double before = speed;
  speed = cap((mass * speed + (kRockDensity - displaced) * environment.gravity * kTick) / (mass + drag * kTick),
              limits::kBodySpeed);
  disc.last_y = y;
  y += (before + speed) / 2 * kTick;
  motion.angle += motion.spin * kTick;
  submerged = submerged_share(y, disc.radius, liquid, x);

  if (submerged > 0 && !disc.wet) {
    disc.wet = true;
    const Vec2 place{x, liquid.column_at({x, y}).surface};
    const double weight = kRockDensity * std::numbers::pi * disc.radius * disc.radius;
    disc.slam = {place, disc.radius, 2 * disc.radius, {0, speed}, momentum_share(weight, disc.radius, environment),
                 1,     id};
    report({id, Direction::enter, place, std::abs(speed)});
  }
  const bool landed = y >= environment.bottom - disc.radius;
  if (landed && environment.spans(x)) {
    y = environment.bottom - disc.radius;
    speed = motion.spin = 0;
  }
  if (landed || opacity < 1 || (disc.wet && floats_rocks(environment))) opacity -= kRockFade;
}

void Discs::move(const Liquid& liquid) {
  for (Disc& disc : discs_) fall(disc, liquid);
  for (std::size_t i = count(); i-- > 0;) {
    if (discs_[i].state.opacity <= 0) discs_.erase(&discs_[i]);
  }
}

void Discs::collect_wake(std::size_t index, const Liquid& liquid, Wake& wake) {
  add_slam(std::exchange(discs_[index].slam, {}), liquid.environment(), wake);
}

}  // namespace springwater
