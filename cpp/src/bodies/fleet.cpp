#include "bodies/fleet.hpp"

#include <algorithm>

#include "bodies/cargo.hpp"
#include "bodies/fingerprint.hpp"
#include "bodies/wake.hpp"
#include "springwater/water.hpp"

namespace springwater {
namespace {

constexpr double kBodyWork = 500;        // inner steps of one node
constexpr double kEdgeWork = 20;         // likewise
constexpr double kFreeLoad = 0.05;       // of its weight, that contacts may put on a guest that floats free
constexpr BodyId kMostIds = 0xF0000000;  // in a snapshot; they must not wrap round soon after

}  // namespace

template <typename Member>
Status Fleet::enrol(Roster<Member>& roster, Member member, BodyId* id) {
  if (own_.size() + guests_.size() >= limits::kBodies) return {Error::too_many_bodies, "bodies"};
  member.id = last_id_ + 1;
  if (!reserve_crossings(own_.size() + 1) || !solver_.reserve(own_.size() + 1) || !roster.add(std::move(member)))
    return {Error::out_of_memory, "body"};
  ++last_id_;
  if (id != nullptr) *id = last_id_;
  return {};
}

Status Fleet::add(const BodyDef& def, Role role, const Liquid& liquid, BodyId* id) {
  OwnBody body;
  if (const Status status = make_body(def, role, body); !status.ok()) return status;
  body.fingerprint = fingerprint_of(body, liquid, own_);
  place(body, liquid);
  body.wetting.wet = body.wetting.submerged > 0;
  return enrol(own_, std::move(body), id);
}

Status Fleet::add(Guest&& guest, BodyId* id) { return enrol(guests_, std::move(guest), id); }

Status Fleet::add_rock(const Motion& start, double radius, bool collide, const Liquid& liquid, BodyId* id) {
  const Role role = liquid.environment().spans(start.position.x) ? Role::rock : Role::stray_rock;
  return add({{{}, {}, radius}, start, kRockDensity, {.collide = collide}}, role, liquid, id);
}

Status Fleet::remove(BodyId id) {
  const OwnBody* const body = own_.find(id);
  if (body == nullptr) return kNoSuchBody;
  // Others may have lain on it.
  for (std::size_t i = 0; i < own_.size() && body->traits.collide; ++i) {
    if (own_[i].traits.collide) own_[i].repose.calm_ticks = 0;
  }
  own_.erase(own_.index_of(id));
  return {};
}

BodyState Fleet::state(std::size_t index, double back) const {
  const OwnBody& body = own_[index];
  Motion motion = body.motion;
  motion.position = motion.position + (body.last.position - motion.position) * back;
  motion.angle = mix(motion.angle, body.last.angle, back);
  return {body.id, motion, body.wetting.submerged, body.opacity};
}

void Fleet::occupy(Liquid& liquid) const {
  const auto claim = [&](const Body& body, bool floats_free, double burden) {
    const double area = room_taken(body, floats_free, burden, liquid.environment());
    if (body.wetting.submerged > 0) liquid.occupy(body.motion.position, body.shape.reach, area);
  };
  find_vessels(own_, liquid);
  for (const auto& body : own_) {
    if (body->vessel == nullptr) claim(*body, !body->repose.grounded, body->burden);
  }
  for (const auto& guest : guests_) claim(*guest, guest->estimate.load < kFreeLoad && guest->resting_share < 0, 0);
}

void Fleet::move(const Liquid& liquid) {
  if (own_.size() == 0) return;
  List<Collider>& colliders = solver_.colliders();
  colliders.clear();
  find_vessels(own_, liquid);
  for (const auto& body : own_) colliders.push(immerse(*body, liquid));
  solver_.solve(liquid, kTick);
  for (std::size_t i = 0; i < own_.size(); ++i) {
    OwnBody& body = own_[i];
    if (body.traits.kinematic) continue;
    advance(body, colliders[i], liquid);
    report(body.sweep.crossing);
    watch_repose(body, liquid);
  }
  for (std::size_t i = own_.size(); i-- > 0;) {
    if (own_[i].opacity <= 0) own_.erase(i);
  }
}

void Fleet::steer(const Liquid& liquid, double share, double dt) {
  for (const auto& body : own_) {
    if (!body->traits.kinematic) continue;
    springwater::steer(*body, liquid, share, dt);
    report(body->sweep.crossing);
  }
}

void Fleet::collect_wake(std::size_t index, const Liquid& liquid, Wake& wake) {
  OwnBody& body = own_[index];
  // The last creep of a body at rest must not keep the water awake.
  if (body.at_rest()) body.sweep.dt = 0;
  add_wake(body, liquid, body.sweep, wake);
}

void Fleet::unsettle(const Liquid& liquid) {
  for (const auto& body : own_) {
    const Motion last = body->last;
    place(*body, liquid);
    if (length(body->motion.position - last.position) < limits::kBodySpeed * kTick) body->last = last;
  }
  for (const auto& guest : guests_) guest->unsettled = true;
}

void Fleet::unsettle_near(Vec2 point, double reach, const Liquid& liquid) {
  for (const auto& body : own_) {
    if (length(body->motion.position - point) < body->shape.reach + reach) place(*body, liquid);
  }
}

bool Fleet::at_rest() const {
  return std::ranges::all_of(own_, [](const auto& body) { return body->at_rest(); });
}

void Fleet::settle() {
  for (const auto& body : own_) set_velocity(body->motion, {});
}

double Fleet::work() const {
  double edges = 0;
  for (const auto& body : own_) edges += static_cast<double>(body->shape.edges.size());
  return kBodyWork * static_cast<double>(own_.size()) + kEdgeWork * edges;
}

void Fleet::transfer(Archive& archive) {
  const Archive::Section section(archive, "BODS");
  archive.word(last_id_);
  archive.require(last_id_ < kMostIds);
  own_.transfer_all(archive, last_id_, limits::kBodies);
  guests_.transfer_all(archive, last_id_, limits::kBodies - own_.size());
  if (!archive.reading()) return;
  clear_crossings();
  archive.require(reserve_crossings(own_.size()) && solver_.reserve(own_.size()));
}

}  // namespace springwater
