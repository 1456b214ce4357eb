#include "bodies/bodies.hpp"

#include <algorithm>

#include "bodies/dynamic.hpp"
#include "bodies/fingerprint.hpp"
#include "bodies/kinematic.hpp"
#include "bodies/passage.hpp"
#include "bodies/repose.hpp"
#include "bodies/rock.hpp"
#include "vessel/cargo.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kBodyWork = 500;        // the cost of a body, in inner steps of one node
constexpr double kEdgeWork = 20;         // the cost of each of its edges
constexpr double kFreeLoad = 0.05;       // a guest floats free while contacts carry less than this share of its weight
constexpr BodyId kMostIds = 0xF0000000;  // the highest id in a snapshot, so that ids do not wrap round soon after
/// A body crosses the surface once a tick at most, so this many fit any call of `step`.
constexpr auto kCrossingsPerBody = static_cast<std::size_t>(limits::kCatchUp / kTick) + 2;

/// px² of the liquid that a body in a hollow takes up, with what is outside the mouth.
double overhang_of(const BuiltInBody& cargo, const Environment& environment) {
  const Body& vessel = *cargo.vessel;
  const Vec2 down = down_in(vessel.motion.angle, environment);
  const double inside =
      vessel.contents > 0 ? area_under(cargo, vessel.hollow->level_of(vessel.filled(), down), down) : 0;
  return max(cargo.wetting.submerged * cargo.outer().area - inside, 0);
}

}  // namespace

bool Bodies::reserve(std::size_t more) {
  const std::size_t count = built_in_.size() + more;
  return crossings_.reserve(count * kCrossingsPerBody) && solver_.reserve(count) && islands_.reserve(count) &&
         hollows_.reserve(count) && moving_.reserve(count + guests_.size());
}

void Bodies::report(const Crossing& crossing) {
  if (crossing.direction != Direction::none) crossings_.push(crossing);
}

template <typename Member>
Status Bodies::enrol(BodyList<Member>& list, Member member, BodyId* id) {
  if (built_in_.size() + guests_.size() >= limits::kBodies) return {Error::too_many_bodies, "bodies"};
  member.id = last_id_ + 1;
  if (!reserve(1) || !list.add(std::move(member))) return {Error::out_of_memory, "body"};
  ++last_id_;
  if (id != nullptr) *id = last_id_;
  return {};
}

Status Bodies::add(BuiltInBody&& body, const Liquid& liquid, BodyId* id) {
  body.fingerprint = fingerprint_of(body, liquid, built_in_);
  place(body, liquid, Cause::put_there);
  body.wetting.wet = body.wetting.submerged > 0;
  const Status status = enrol(built_in_, std::move(body), id);
  if (!status.ok()) return status;
  BuiltInBody& added = built_in_[built_in_.size() - 1];
  islands_.add(added);
  if (added.hollow) hollows_.push(&added);
  return status;
}

Status Bodies::add(Guest&& guest, BodyId* id) { return enrol(guests_, std::move(guest), id); }

Status Bodies::remove(BodyId id, Liquid& liquid) {
  BuiltInBody* const body = built_in_.find(id);
  if (body == nullptr) return kNoSuchBody;
  for (Occupied& occupied : body->occupied) liquid.vacate(occupied);
  islands_.remove(*body);
  // Others may have lain on it.
  for (BuiltInBody* other : awake()) {
    if (body->traits.collide && other->traits.collide) other->repose.calm_ticks = 0;
  }
  hollows_.erase_if([&](const BuiltInBody* each) { return each == body; });
  built_in_.erase(built_in_.index_of(id));
  return {};
}

Status Bodies::remove_guest(BodyId id, Liquid& liquid) {
  Guest* const guest = guests_.find(id);
  if (guest == nullptr) return kNoSuchBody;
  for (Occupied& occupied : guest->occupied) liquid.vacate(occupied);
  guests_.erase(guests_.index_of(id));
  return {};
}

void Bodies::stir(BuiltInBody& body) {
  islands_.wake(body);
  body.repose.calm_ticks = 0;
}

void Bodies::list_hollows() {
  hollows_.clear();
  for (const auto& body : built_in_) {
    if (body->hollow) hollows_.push(body.get());
  }
}

void Bodies::clear_reports() {
  crossings_.clear();
  islands_.forget_moved();
}

void Bodies::occupy(Liquid& liquid) const {
  constexpr double kLeastRoom = 1e-9;  // share of what it takes up; less is rounding error
  const Environment& environment = liquid.environment();
  const auto claim = [&](Body& body, double area) {
    const Volumes areas = body.wetting.makeup.of(1) * area;
    for (Occupied& occupied : std::span(body.occupied).first(environment.liquid_count())) {
      if (areas[occupied.liquid] > 0 || occupied.any())
        liquid.occupy(body.inner(), body.shape.reach,
                      areas[occupied.liquid] > kLeastRoom * area ? areas[occupied.liquid] : 0, occupied);
    }
  };
  find_vessels(awake());
  for (BuiltInBody* body : awake()) {
    const double area = body->vessel != nullptr
                            ? overhang_of(*body, environment)
                            : room_taken(*body, !body->support.grounded, body->support.burden, environment);
    claim(*body, area);
  }
  for (const auto& guest : guests_)
    claim(*guest, room_taken(*guest, guest->estimate.load < kFreeLoad && guest->resting_share < 0, 0, environment));
}

void Bodies::vacate_within(const Bounds& box, Liquid& liquid) {
  const auto vacate = [&](Body& body) {
    for (Occupied& occupied : body.occupied) {
      if (occupied.area != 0 && box.contains(occupied.place)) liquid.vacate(occupied);
    }
  };
  for (const auto& body : built_in_) vacate(*body);
  for (const auto& guest : guests_) vacate(*guest);
}

void Bodies::forget_occupied() {
  for (const auto& body : built_in_) body->occupied = kNothingOccupied;
  for (const auto& guest : guests_) guest->occupied = kNothingOccupied;
}

void Bodies::keep_liquids(std::size_t liquids) {
  const auto keep = [&](Makeup& makeup) {
    Volumes volumes = makeup.of(0);
    std::ranges::fill(std::span(volumes.areas).subspan(liquids), 0);
    makeup = Makeup(volumes);
  };
  const auto keep_in = [&](Body& body) {
    for (Makeup* makeup : {&body.makeup, &body.wetting.makeup}) keep(*makeup);
    for (Dip& dip : body.dips) keep(dip.makeup);
    body.wetting.entered &= (1U << liquids) - 1;
    std::copy(kNothingOccupied.begin() + liquids, kNothingOccupied.end(), body.occupied.begin() + liquids);
  };
  for (const auto& body : built_in_) keep_in(*body);
  for (const auto& guest : guests_) keep_in(*guest);
}

void Bodies::part_placed(const Liquid& liquid, const Collisions* collisions) {
  for (BuiltInBody* body : awake())
    body->placed = body->placed && body->traits.collide && body->confined() && !body->support.walled_in;
  for (BuiltInBody* body : awake()) {
    if (body->placed && collisions != nullptr) collisions->make_way(*body, built_in_, liquid, Cause::put_there);
    body->placed = false;
  }
}

void Bodies::move(Liquid& liquid, const Collisions* collisions) {
  moving_is_current_ = false;
  if (built_in_.size() == 0) return;
  part_placed(liquid, collisions);
  islands_.wake_touched(liquid);
  List<Collider>& colliders = solver_.colliders();
  colliders.clear();
  find_vessels(awake());
  for (BuiltInBody* body : awake())
    colliders.push(body->traits.kinematic ? kinematic_collider(*body) : begin_step(*body, liquid));
  solver_.solve(liquid, collisions != nullptr ? collisions->pair_test : nullptr, kTick);
  for (std::size_t i = 0; i < awake().size(); ++i) {
    BuiltInBody& body = *awake()[i];
    if (body.traits.kinematic) continue;
    finish_step(body, colliders[i], liquid);
    report(body.sweep.crossing);
  }
  if (collisions != nullptr) collisions->hold_back(awake(), solver_, liquid);
  for (BuiltInBody* body : awake()) {
    if (body->traits.kinematic) continue;
    if (body->rock) {
      body->repose.calm_ticks = 0;
      fade(*body, *body->rock, liquid);
    } else {
      count_calm(*body, liquid.environment());
    }
  }
  for (std::size_t i = awake().size(); i-- > 0;) {
    if (const std::optional<Rock>& rock = awake()[i]->rock; rock && rock->opacity <= 0)
      static_cast<void>(remove(awake()[i]->id, liquid));
  }
}

const BroadPhase& Bodies::moving() {
  if (std::exchange(moving_is_current_, true)) return moving_;
  const auto add = [&](Body& body) {
    const Vec2 at = body.motion.position;
    moving_.append(body, box_of(at, at - body.motion.velocity * kTick).grown(body.shape.reach));
  };
  moving_.clear();
  for (BuiltInBody* body : awake()) add(*body);
  for (const auto& guest : guests_) {
    if (guest->mass > 0) add(*guest);
  }
  moving_.sort();
  return moving_;
}

bool Bodies::stops(Vec2 from, Droplet& drop) {
  if (empty()) return false;
  const Vec2 to{drop.x, drop.y};
  const Body* hit = nullptr;
  visit_near(box_of(from, to), [&](const Body& body) {
    // The sheets that a plunging body throws run up along its sides.
    const bool throws_it = to.y < from.y && body.wetting.submerged > 0 && body.motion.velocity.y > 0;
    if (hit == nullptr && !throws_it && enters(body, from, to)) hit = &body;
  });
  return hit != nullptr && !(hit->traits.kinematic && run_off(drop, from, *hit));
}

void Bodies::let_sleep(const Liquid& liquid) {
  if (std::ranges::none_of(awake(), &BuiltInBody::at_rest)) return;
  // Streams may have woken some since it was last made.
  moving_is_current_ = false;
  islands_.let_sleep(liquid, moving());
}

void Bodies::steer(const Liquid& liquid, double share, double dt) {
  for (BuiltInBody* body : awake()) {
    if (!body->traits.kinematic) continue;
    springwater::steer(*body, liquid, share, dt);
    report(body->sweep.crossing);
  }
}

void Bodies::unsettle(const Liquid& liquid) {
  for (const auto& body : built_in_) islands_.wake(*body);
  for (const auto& body : built_in_) {
    const Motion last = body->last;
    place(*body, liquid, Cause::new_ground);
    if (length(body->motion.position - last.position) < limits::kBodySpeed * kTick) body->last = last;
  }
  for (const auto& guest : guests_) guest->unsettled = true;
}

void Bodies::unsettle_near(Vec2 point, double reach, const Liquid& liquid, const Collisions& collisions) {
  for (const auto& body : built_in_) {
    // The room that frees a body which is walled in lies beside it.
    const double range = (body->shape.reach + reach) * (body->support.walled_in ? 4 : 1);
    if (length(body->motion.position - point) >= range) continue;
    islands_.wake(*body);
    const Vec2 before = body->motion.position;
    const bool pending = body->placed;
    const bool was_walled_in = body->support.walled_in;
    place(*body, liquid, Cause::new_ground);
    if (pending || !body->traits.collide || body->support.walled_in || !(body->placed || was_walled_in)) continue;
    if (!collisions.make_way(*body, built_in_, liquid, Cause::new_ground)) wall_in(*body, before);
    body->placed = false;
  }
}

bool Bodies::at_rest() const { return std::ranges::all_of(awake(), &BuiltInBody::at_rest); }

void Bodies::settle() {
  for (BuiltInBody* body : awake()) set_velocity(body->motion, {});
}

double Bodies::work() const {
  double edges = 0;
  for (const BuiltInBody* body : awake()) edges += static_cast<double>(body->shape.edges.size());
  return kBodyWork * static_cast<double>(awake().size()) + kEdgeWork * edges;
}

void Bodies::transfer(Archive& archive) {
  const Archive::Section section(archive, "BODS");
  archive.word(last_id_);
  archive.require(last_id_ < kMostIds);
  built_in_.transfer_all(archive, last_id_, limits::kBodies);
  guests_.transfer_all(archive, last_id_, limits::kBodies - built_in_.size());
  if (!archive.reading()) return;
  crossings_.clear();
  islands_.clear();
  archive.require(reserve(0));
  for (std::size_t i = 0; i < built_in_.size() && archive.sound(); ++i) islands_.add(built_in_[i]);
  hollows_.clear();
  if (archive.sound()) list_hollows();
}

}  // namespace springwater
