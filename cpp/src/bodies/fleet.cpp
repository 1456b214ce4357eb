#include "bodies/fleet.hpp"

#include <algorithm>
#include <new>

#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kLongestStride = 8;  // px a substep, so that no crest is jumped
constexpr int kMostStrides = 24;
constexpr double kCalmSpeed = 0.1;    // px/s
constexpr double kSunkCalmSpeed = 1;  // px/s; a body as dense as the water would drift on for many minutes
constexpr double kSunk = 1 - 1e-6;    // share of the area
constexpr int kCalmTicks = 30;
constexpr double kRockFade = 0.7;  // s
constexpr double kBodyWork = 500;  // inner steps of one node
constexpr double kEdgeWork = 20;   // likewise
constexpr double kNudge = 0.05;    // rad/s
/// A body crosses once a tick at most, so this many fit any call of step.
constexpr auto kCrossingsPerBody = static_cast<std::size_t>(limits::kCatchUp / kTick) + 2;

std::unique_ptr<Body>* slot_of(Bodies& list, BodyId id) {
  auto* const slot = std::ranges::partition_point(list, [id](const auto& body) { return body->id < id; });
  return slot != list.end() && (*slot)->id == id ? slot : nullptr;
}

void note_calm(Body& body) {
  const double moved = length(body.motion.position - body.last.position) +
                       std::abs(body.motion.angle - body.last.angle) * body.shape.reach;
  const double bar = body.submerged > kSunk ? kSunkCalmSpeed : kCalmSpeed;
  const bool calm = moved < bar * kTick && body.kind == Kind::free && (body.submerged > 0 || body.grounded);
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
  Bodies& list = body.kind == Kind::guest ? guests_ : own_;
  std::unique_ptr<Body> kept(new (std::nothrow) Body(std::move(body)));
  if (!kept || !list.reserve(list.size() + 1) || !crossings_.reserve((own_.size() + 1) * kCrossingsPerBody)) {
    return {Error::out_of_memory, "body"};
  }
  kept->id = ++last_id_;
  if (id != nullptr) *id = kept->id;
  list.push(std::move(kept));
  return {};
}

Body* Fleet::find(BodyId id, bool guest) {
  const std::unique_ptr<Body>* const slot = slot_of(guest ? guests_ : own_, id);
  return slot != nullptr ? slot->get() : nullptr;
}

Status Fleet::remove(BodyId id, bool guest) {
  Bodies& list = guest ? guests_ : own_;
  std::unique_ptr<Body>* const slot = slot_of(list, id);
  if (slot == nullptr) return {Error::no_such_body, "body"};
  list.erase(slot);
  return {};
}

double Fleet::work() const {
  double edges = 0;
  for (const auto& body : own_) edges += static_cast<double>(body->shape.edges.size());
  return kBodyWork * static_cast<double>(own_.size()) + kEdgeWork * edges;
}

void Fleet::tick(const Surroundings& around) {
  for (std::size_t i = 0; i < own_.size();) {
    Body& body = *own_[i];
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
      own_.erase(&own_[i]);
    }
  }
}

bool Fleet::at_rest() const {
  return std::ranges::all_of(own_, [](const auto& body) { return body->calm_ticks == kCalmTicks; });
}

void Fleet::halt() {
  for (const auto& body : own_) set_velocity(body->motion, {});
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
