#include "bodies/fleet.hpp"

#include <algorithm>
#include <new>

#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kCalmSpeed = 0.1;       // px/s
constexpr double kSunkCalmSpeed = 1;     // px/s; a body as dense as the water would drift on for many minutes
constexpr double kSunk = 1 - 1e-6;       // share of the area
constexpr double kOutOfSight = 100;      // px beyond an open end, where a body no longer keeps the pool awake
constexpr double kBlastReach = 4;        // radii
constexpr double kRockFade = 0.7;        // s
constexpr double kBarelySinks = 0.95;    // of a rock's density, in the liquid
constexpr double kBodyWork = 500;        // inner steps of one node
constexpr double kEdgeWork = 20;         // likewise
constexpr BodyId kMostIds = 0xF0000000;  // in a snapshot; they must not wrap round soon after
constexpr double kNudge = 0.05;          // rad/s
/// A body crosses once a tick at most, so this many fit any call of step.
constexpr auto kCrossingsPerBody = static_cast<std::size_t>(limits::kCatchUp / kTick) + 2;

std::unique_ptr<Body>* slot_of(Bodies& list, BodyId id) {
  auto* const slot = std::ranges::partition_point(list, [id](const auto& body) { return body->id < id; });
  return slot != list.end() && (*slot)->id == id ? slot : nullptr;
}

void note_calm(Body& body, const Basin& basin) {
  const double x = body.motion.position.x;
  if (body.kind == Kind::free && max(basin.left - x, x - basin.right) > body.shape.reach + kOutOfSight &&
      !body.traits.anchor) {
    body.calm_ticks = kCalmTicks;
    return;
  }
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

/// Whether a rock has gone as far as it will. In a dense enough liquid, that is the surface.
bool is_spent(const Body& rock, const Basin& basin) {
  const bool afloat = rock.submerged > 0 && basin.density * rock.shape.area > kBarelySinks * rock.mass;
  return rock.grounded || afloat || !basin.spans(rock.motion.position.x);
}

}  // namespace

Status Fleet::add(Body&& body, BodyId* id) {
  body.id = last_id_ + 1;
  const Status status = keep(std::move(body));
  if (!status.ok()) return status;
  ++last_id_;
  if (id != nullptr) *id = last_id_;
  return {};
}

Status Fleet::keep(Body&& body) {
  if (own_.size() + guests_.size() >= limits::kBodies) return {Error::too_many_bodies, "bodies"};
  Bodies& list = body.kind == Kind::guest ? guests_ : own_;
  std::unique_ptr<Body> kept(new (std::nothrow) Body(std::move(body)));
  if (!kept || !list.reserve(list.size() + 1) || !crossings_.reserve((own_.size() + 1) * kCrossingsPerBody)) {
    return {Error::out_of_memory, "body"};
  }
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
    if (body.traits.kinematic) {
      ++i;
      continue;
    }
    body.last = body.motion;
    const int strides = strides_for(body, kTick);
    Crossing crossing;
    for (int stride = 0; stride < strides; ++stride) advance(body, around, kTick / strides, {}, crossing);
    if (crossing.direction != Direction::none) crossings_.push(crossing);
    note_calm(body, around.basin());

    const bool landed = body.kind == Kind::stray_rock
                            ? body.motion.position.y > around.basin().floor.at(body.motion.position.x)
                            : body.kind == Kind::rock && is_spent(body, around.basin());
    if (landed || body.opacity < 1) body.opacity -= kTick / kRockFade;
    if (body.opacity > 0) {
      ++i;
    } else {
      own_.erase(&own_[i]);
    }
  }
}

void Fleet::steer(const Surroundings& around, double share, double dt) {
  for (const auto& each : own_) {
    Body& body = *each;
    if (!body.traits.kinematic) continue;
    const Motion from = body.motion;
    const Vec2 way = body.bound ? body.goal - from.position : Vec2{};
    const bool arrives = share == 1 || is_jump(way, dt / share);
    const Vec2 goal = body.bound && arrives ? body.goal : from.position + way * share;
    const double turn = body.bound ? short_way(body.goal_angle - from.angle) : 0;
    const double angle = body.bound && arrives ? body.goal_angle : from.angle + turn * share;
    Crossing crossing;
    springwater::steer(body, around, goal, angle, dt, crossing);
    if (crossing.direction != Direction::none) crossings_.push(crossing);
    // It keeps the caller's time, and is not ahead of it.
    body.last = body.motion;
    body.calm_ticks = length(way) == 0 && body.motion.spin == 0 ? kCalmTicks : 0;
    body.bound = body.bound && !arrives;
  }
}

void Fleet::blast(Vec2 centre, double radius, double speed) {
  for (Bodies* list : {&own_, &guests_}) {
    for (const auto& body : *list) {
      const Vec2 away = body->motion.position - centre;
      const double distance = length(away) / radius;
      if (distance > kBlastReach || body->traits.kinematic) continue;
      const double heft = body->mass > 0 ? max(body->mass / body->shape.area, 1) : 1;
      const double fading = (1 - distance / kBlastReach) / (1 + distance * distance);
      const Vec2 kick = (distance > 0 ? away * (1 / length(away)) : Vec2{0, -1}) * (speed * fading / std::sqrt(heft));
      if (body->kind == Kind::guest) {
        body->kick = {cap(body->kick.x + kick.x, limits::kBodySpeed), cap(body->kick.y + kick.y, limits::kBodySpeed)};
      } else {
        apply_impulse(*body, kick * body->mass, {});
      }
    }
  }
}

void Fleet::unsettle(const Surroundings& around) {
  for (const auto& body : own_) {
    const Motion last = body->last;
    place(*body, around);
    if (length(body->motion.position - last.position) < limits::kBodySpeed * kTick) body->last = last;
    body->calm_ticks = 0;
  }
  for (const auto& guest : guests_) guest->unsettled = true;
}

void Fleet::transfer(Archive& archive) {
  archive.word(last_id_);
  archive.require(last_id_ < kMostIds);
  if (archive.reading()) crossings_.clear();
  for (Bodies* list : {&own_, &guests_}) {
    const std::size_t count = archive.length(list->size(), limits::kBodies);
    if (archive.reading() && list == &own_) {
      own_.clear();
      guests_.clear();
    }
    for (std::size_t i = 0; i < count && archive.sound(); ++i) {
      if (archive.reading()) {
        read_body(archive, *list);
      } else {
        springwater::transfer(archive, *(*list)[i]);
      }
    }
  }
}

void Fleet::read_body(Archive& archive, const Bodies& list) {
  Body body;
  springwater::transfer(archive, body);
  const BodyId before = list.empty() ? 0 : list[list.size() - 1]->id;
  archive.require(body.id > before && body.id <= last_id_ && (body.kind == Kind::guest) == (&list == &guests_));
  if (archive.sound()) archive.require(keep(std::move(body)).ok());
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
