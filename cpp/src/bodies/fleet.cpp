#include "bodies/fleet.hpp"

#include <algorithm>

#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kLongestStride = 8;  // px a substep, so that no crest is jumped
constexpr int kMostStrides = 24;
constexpr double kCalmSpeed = 0.1;  // px/s
constexpr int kCalmTicks = 30;
constexpr double kRockFade = 0.7;  // s
constexpr double kNudge = 0.05;    // rad/s
/// A body crosses once a tick at most, so this many fit any call of step.
constexpr auto kCrossingsPerBody = static_cast<std::size_t>(limits::kCatchUp / kTick) + 2;

void note_calm(Body& body) {
  const double moved = length(body.motion.position - body.last.position) +
                       std::abs(body.motion.angle - body.last.angle) * body.shape.reach;
  const bool calm = moved < kCalmSpeed * kTick && body.kind == Kind::free && (body.submerged > 0 || body.grounded);
  body.calm_ticks = calm ? std::min(body.calm_ticks + 1, kCalmTicks) : 0;
  if (body.calm_ticks == kCalmTicks && body.tippy) {
    // Exact symmetry could balance a post on its end. Real water would not.
    body.motion.spin += kNudge;
    body.calm_ticks = 0;
  }
}

}  // namespace

Status Fleet::add(Body&& body, BodyId* id) {
  if (own_.size() + guests_.size() >= limits::kBodies) return {Error::too_many_bodies, "bodies"};
  List<Body>& list = body.kind == Kind::guest ? guests_ : own_;
  if (!list.reserve(list.size() + 1) || !crossings_.reserve((own_.size() + 1) * kCrossingsPerBody)) {
    return {Error::out_of_memory, "body"};
  }
  body.id = ++last_id_;
  if (id != nullptr) *id = body.id;
  list.push(std::move(body));
  return {};
}

Body* Fleet::find(BodyId id, bool guest) {
  List<Body>& list = guest ? guests_ : own_;
  Body* const body = std::ranges::partition_point(list, [id](const Body& b) { return b.id < id; });
  return body != list.end() && body->id == id ? body : nullptr;
}

Status Fleet::remove(BodyId id, bool guest) {
  Body* const body = find(id, guest);
  if (body == nullptr) return {Error::no_such_body, "body"};
  (guest ? guests_ : own_).erase(body);
  return {};
}

void Fleet::tick(const Surroundings& around) {
  for (std::size_t i = 0; i < own_.size();) {
    Body& body = own_[i];
    body.last = body.motion;
    const double speed =
        length(body.motion.velocity) + (body.shape.round ? 0 : std::abs(body.motion.spin) * body.shape.reach);
    const int strides = floor_within(speed * kTick / kLongestStride + 1, 1, kMostStrides);
    Crossing crossing;
    for (int stride = 0; stride < strides; ++stride) advance(body, around, kTick / strides, {}, crossing);
    if (crossing.direction != Direction::none) crossings_.push(crossing);
    note_calm(body);

    const bool landed = body.kind == Kind::stray_rock
                            ? body.motion.position.y > around.basin().floor_at(body.motion.position.x)
                            : body.kind == Kind::rock && body.grounded;
    if (landed || body.opacity < 1) body.opacity -= kTick / kRockFade;
    if (body.opacity > 0) {
      ++i;
    } else {
      own_.erase(&body);
    }
  }
}

bool Fleet::at_rest() const {
  return std::ranges::all_of(own_, [](const Body& body) { return body.calm_ticks == kCalmTicks; });
}

void Fleet::halt() {
  for (Body& body : own_) set_velocity(body.motion, {});
}

void apply_impulse(Body& body, Vec2 impulse, std::optional<Vec2> point) {
  // Past this bound the speed is capped anyway, and the torque could overflow.
  impulse = {cap(impulse.x, 1e100), cap(impulse.y, 1e100)};
  const double torque = point ? cross(*point - body.motion.position, impulse) : 0;
  set_velocity(body.motion,
               velocity_of(body.motion) + Twist{impulse.x / body.mass, impulse.y / body.mass, torque / body.inertia});
  body.calm_ticks = 0;
}

}  // namespace springwater
