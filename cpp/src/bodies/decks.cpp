#include "bodies/decks.hpp"

#include "bodies/passage.hpp"
#include "spray/landing.hpp"
#include "vessel/clinging.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kSkin = 1;              // px inside a face, from which water is still put back on it
constexpr double kClearance = 0.25;      // px
constexpr double kSplay = 0.3;           // share of its speed that a jet keeps as it turns aside; the rest is spent
constexpr double kLeastBranch = 0.2;     // share of a jet; less goes with the rest
constexpr double kLeastArea = 0.01;      // px² of a branch; with no least, water could divide for ever
constexpr double kLevel = 0.05;          // the sine of a slope on which water runs by its own depth
constexpr double kSlowestFilm = 30;      // px/s
constexpr double kSheer = 0.9;           // the x of the normal of ground that water does not run up or land on
constexpr double kFreeFall = 150;        // px/s, from which a parcel has left its brink behind
constexpr int kMostFaces = 3;            // that a parcel is led along in one tick
constexpr float kMostTurns = 4;          // in corners, after which it passes round all the bodies there
constexpr double kSoftestSpatter = 150;  // px/s into a face
constexpr double kRebound = 0.3;         // share of that speed at which drops leap back
constexpr double kDropsPerArea = 0.1;    // 1/px², and at most one a parcel
constexpr double kDropSize = 1.2;        // px
constexpr double kDropSpread = 1.1;      // rad
constexpr double kWaterline = 1.5;  // px over the water in a hollow, within which a parcel on its wall has joined it
constexpr double kHollowSpatter =
    0.35;  // a factor on the drops from a hollow: most of what a pool throws, its walls catch

Vec2 place_of(const Parcel& parcel) { return {parcel.x, parcel.y}; }
Vec2 velocity_of(const Parcel& parcel) { return {parcel.vx, parcel.vy}; }

/// Where a tick of free flight takes it.
Vec2 end_of(const Parcel& parcel, const Environment& environment) {
  const Vec2 gravity{environment.gravity_x, environment.gravity};
  return place_of(parcel) + (velocity_of(parcel) + gravity * (kTick / 2)) * kTick;
}

bool runs_off(const Parcel& parcel, const Body& body) {
  return parcel.stream == narrow(-runoff_stream(body.id, false)) ||
         parcel.stream == narrow(-runoff_stream(body.id, true));
}

/// Whether a hollow or dip, with `filled` px² under its water, may take a parcel. What has spilled cannot join water
/// that stands higher than it could rise, or the two would pump each other for ever.
bool may_catch(const Body& body, const Pocket& pocket, double filled, const Falling& falling,
               const Environment& environment) {
  const Parcel& parcel = falling.parcel;
  if (falling.spilled_from == spill_mark(body, pocket)) return false;
  if (parcel.stream > 0 || filled == 0) return true;
  // What is inside a hollow already has no other way to go.
  if (&pocket == body.hollow.get() && pocket.contains(Passage(body, place_of(parcel), {}).from)) return true;
  const double rise = dot(velocity_of(parcel), velocity_of(parcel)) / (2 * environment.gravity);
  return dot(place_of(parcel) - body.motion.position, down_in(0, environment)) - rise <
         pocket.level_of(filled, down_in(body.motion.angle, environment));
}

/// Whether a face would turn water that has only just left a brink back into its lake. A body is no dam.
bool dams(const Parcel& parcel, Vec2 normal) {
  const bool off_brink = parcel.stream < 0 && parcel.stream > narrow(-runoff_stream(0, false));
  return off_brink && parcel.vy < kFreeFall && std::abs(normal.x) > kLevel && normal.x * parcel.vx <= 0;
}

/// Whether it has been turned back by one slope, and now climbs another. It would swing between them for ever.
bool is_in_a_dip(const Parcel& parcel, const Body& body, Vec2 point, Vec2 normal) {
  const Vec2 arriving = velocity_of(parcel) - velocity_at(body.motion, point);
  const Vec2 along = Vec2{-normal.y, normal.x} * sign_of(cross(normal, arriving));
  return along.y < -kLevel && parcel.stream == narrow(-runoff_stream(body.id, along.x < 0));
}

/// Whether a face that it runs into stands across its way, or leads uphill.
bool is_stopped_by(const Parcel& parcel, const Body& body, Vec2 point, Vec2 normal) {
  const Vec2 arriving = velocity_of(parcel) - velocity_at(body.motion, point);
  const Vec2 along = Vec2{-normal.y, normal.x} * sign_of(cross(normal, arriving));
  return along.y < -kLevel || dot(arriving, along) < -dot(arriving, normal) / 2;
}

/// Whether a point under the liquid's surface is over a mouth that has one lip in the air, and so is open to it.
bool is_over_weir(Vec2 point, const Body& body, const Liquid& liquid) {
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  const Vec2 left = rotate(body.hollow->lips[0], turn) + body.motion.position - point;
  const Vec2 right = rotate(body.hollow->lips[1], turn) + body.motion.position - point;
  const auto is_drowned = [&](Vec2 place) { return place.y > liquid.column_at(place).surface; };
  return left.x < 0 && right.x > 0 && cross(left, right) < 0 && body.wetting.submerged > 0 && is_drowned(point) &&
         !(is_drowned(point + left) && is_drowned(point + right));
}

/// The dip that keeps what lands on an edge, at the point `touched` of the body's frame. Null if there is none.
Dip* catching_dip(Body& body, std::size_t edge, Vec2 touched, const Falling& falling, const Environment& environment) {
  const Vec2 down = down_in(body.motion.angle, environment);
  Dip* found = nullptr;
  for (Dip& dip : body.dips) {
    if (dip.is_wall(edge) && dot(touched, down) > dip.brim(down) &&
        may_catch(body, dip, dip.contents, falling, environment))
      found = &dip;
  }
  return found;
}

}  // namespace

void Decks::look_at_faces(Body& body, const Falling& falling, Vec2 end, Landing& first) const {
  const Parcel& parcel = falling.parcel;
  const Environment& environment = liquid_->environment();
  if (falling.clings && runs_off(parcel, body)) return;
  const Passage passage(body, place_of(parcel), end);
  for (std::size_t i = 0; i < body.shape.edges.size(); ++i) {
    const Edge& edge = body.shape.edges[i];
    const std::optional<double> share = passage.crossing(edge, kSkin);
    if (!share || *share >= first.share) continue;
    const Vec2 normal = normal_of(edge.to - edge.from);
    Vec2 touched = passage.from + (passage.to - passage.from) * *share;
    touched = touched + normal * (kClearance - dot(touched - edge.from, normal));
    Vec2 point = passage.was_at + rotate(touched, passage.was_turned);
    if (environment.walls_in(parcel.x, narrow(point.x))) point.x = parcel.x;
    if (dams(parcel, rotate(normal, passage.was_turned))) continue;
    const bool is_hollow = body.hollow && body.hollow->is_wall(i);
    const bool inner = is_hollow && may_catch(body, *body.hollow, body.filled(), falling, environment);
    // Water or the ground may come first.
    const bool sunk = !inner && environment.spans(point.x) && point.y > waters_->column_at(point).surface;
    if (sunk || liquid_->cast(place_of(parcel), point)) continue;
    const Vec2 down = down_in(body.motion.angle, environment);
    const bool held = inner && (body.wetting.submerged > 0 ||
                                dot(touched, down) > body.hollow->level_of(body.filled(), down) - kWaterline);
    first = {.body = &body,
             .share = *share,
             .point = point,
             .normal = rotate(normal, passage.was_turned),
             .holding = held ? std::optional(holding_of(body)) : std::nullopt,
             .inner = inner};
    if (!is_hollow) first.dip = catching_dip(body, i, touched, falling, environment);
  }
}

void Decks::look_at_water(Body& body, const Falling& falling, Vec2 end, Landing& first) const {
  if (first.body != nullptr || body.dips.empty()) return;
  const Vec2 to = Passage(body, end, end).to;
  const Environment& environment = liquid_->environment();
  const Vec2 down = down_in(body.motion.angle, environment);
  for (Dip& dip : body.dips) {
    if (dip.contents > 0 && dip.contains(to) && may_catch(body, dip, dip.contents, falling, environment) &&
        dot(to, down) >= dip.level_of(dip.contents, down))
      first = {&body, 1, end, {}, holding_of(dip)};
  }
  if (!body.hollow || (!body.hollow->contains(to) && !is_over_weir(end, body, *liquid_)) ||
      !may_catch(body, *body.hollow, body.filled(), falling, environment))
    return;
  first.sheltered = true;
  if (dot(to, down) >= body.hollow->level_of(body.filled(), down)) first = {&body, 1, end, {}, holding_of(body)};
}

Decks::Landing Decks::first_landing(const Falling& falling) const {
  const Parcel& parcel = falling.parcel;
  const Vec2 end = end_of(parcel, liquid_->environment());
  const Bounds way = box_of(place_of(parcel), end).grown(kSkin);
  Landing first;
  bodies_->visit_near(way, [&](Body& body) { look_at_faces(body, falling, end, first); });
  bodies_->visit_near(way, [&](Body& body) { look_at_water(body, falling, end, first); });
  return first;
}

/// `momentum` is in px³/s. A body that is light beside the water gives way, and takes less of it.
void Decks::push(const Landing& landing, Vec2 momentum, double area, LiquidId liquid) const {
  Body& body = *landing.body;
  if (body.traits.kinematic) return;
  const double density = liquid_->environment()[liquid].density;
  const double mass = body.mass + density * body.contents + density * body.wetting.submerged * body.outer().area;
  const Vec2 impulse = momentum * (density * mass / (mass + density * area));
  body.stream_impulse =
      body.stream_impulse + Twist{impulse.x, impulse.y, cross(landing.point - body.motion.position, impulse)};
  if (BuiltInBody* const built_in = bodies_->built_in().find(body.id)) bodies_->stir(*built_in);
}

void Decks::run_off(Falling& falling, const Landing& landing, Branches& branches) const {
  Parcel& parcel = falling.parcel;
  const Environment& environment = liquid_->environment();
  const Vec2 gravity{environment.gravity_x, environment.gravity};
  const Vec2 normal = landing.normal;
  const Vec2 deck = velocity_at(landing.body->motion, landing.point);
  const Vec2 arriving = velocity_of(parcel) - deck;
  const Vec2 along = Vec2{-normal.y, normal.x} * sign_of(cross(normal, arriving));
  const double sliding = dot(arriving, along);
  const double area = parcel.area;
  const double critical = max(cube_root(environment.gravity * area / falling.ticks / kTick), kSlowestFilm);
  // It sets out so that its parabola ends on the face again.
  const Vec2 carried = deck + normal * max(-dot(gravity, normal) * kTick / 2, 0);
  const auto leaving = [&](double speed, double share, float stream) {
    const Vec2 velocity = carried + along * speed;
    return Parcel{narrow(landing.point.x), narrow(landing.point.y), narrow(velocity.x),
                  narrow(velocity.y),      narrow(area * share),    stream};
  };
  push(landing, normal * (area * dot(velocity_of(parcel) - carried, normal)), area, falling.liquid);

  if (runs_off(parcel, *landing.body)) {
    parcel = leaving(std::abs(along.y) < kLevel ? max(sliding, critical) : sliding, 1, parcel.stream);
    return;
  }
  if (const double impact = -dot(arriving, normal); spray_ != nullptr && !landing.inner && impact > kSoftestSpatter) {
    spray_->emit({Emission::Kind::fan, landing.point, deck + normal * (kRebound * impact), kDropSize, kDropSpread,
                  min(kDropsPerArea * area, 1), 0, falling.liquid},
                 *liquid_);
  }
  // A jet that meets a plate at an angle a divides as 1 + cos a to 1 - cos a.
  const double speed = max(length(arriving), critical);
  const double splay = max(kSplay * speed, critical);
  const double back = (1 - sliding / speed) / 2;
  const bool divides = !landing.inner && back >= kLeastBranch && area * back >= kLeastArea && !branches.full();
  const auto stream = [&](bool rightward) { return narrow(-runoff_stream(landing.body->id, rightward)); };
  if (divides)
    branches.list.push({leaving(-splay, back, stream(along.x <= 0)), falling.ticks, falling.turns, falling.spilled_from,
                        false, false, falling.liquid});
  parcel = leaving(max(sliding, splay), divides ? 1 - back : 1, stream(along.x > 0));
}

bool Decks::heads_into_wall(const Parcel& parcel) const {
  const Vec2 end = end_of(parcel, liquid_->environment());
  const std::optional<Hit> hit = liquid_->cast_stream(place_of(parcel), end);
  return hit ? std::abs(hit->normal.x) > kSheer : liquid_->environment().walls_in(parcel.x, narrow(end.x));
}

Obstacles::Outcome Decks::join(const Falling& falling, const Landing& landing, Holding holding) const {
  const Parcel& parcel = falling.parcel;
  push(landing, (velocity_of(parcel) - velocity_at(landing.body->motion, landing.point)) * parcel.area, parcel.area,
       falling.liquid);
  holding.add(falling.liquid, parcel.area);
  BuiltInBody* const body = bodies_->built_in().find(landing.body->id);
  if (body == nullptr) return Outcome::taken;
  bodies_->stir(*body);
  if (holding.contents != &body->contents || parcel.area <= 0) return Outcome::taken;
  HollowWater water = waters_->in(*body);
  const Vec2 place{landing.point.x, contents_surface(*body, water.environment(), landing.point.x)};
  if (body->hollow->contains(Passage(*body, place, place).to))
    churn(parcel, falling.liquid, place, water, spray_, *churning_, kHollowSpatter);
  return Outcome::taken;
}

/// Water that gets stuck in a hollow has nowhere to go but into what is there.
bool Decks::join_holder(const Falling& falling) const {
  const Vec2 place = place_of(falling.parcel);
  BuiltInBody* const holder = waters_->holder_of(place);
  if (holder == nullptr || !may_catch(*holder, *holder->hollow, holder->filled(), falling, liquid_->environment()))
    return false;
  return join(falling, {.body = holder, .point = place}, holding_of(*holder)) == Outcome::taken;
}

void Decks::keep_clinging(Falling& falling) const {
  const auto spilled = [&](const BuiltInBody* body) { return runs_off(falling.parcel, *body); };
  const auto body = std::ranges::find_if(bodies_->hollows(), spilled);
  falling.clings = body != bodies_->hollows().end() &&
                   cling(falling.parcel, falling.ticks, **body,
                         falling.parcel.stream == narrow(-runoff_stream((*body)->id, true)), liquid_->environment());
}

/// A parcel that runs along `deck` has come to a `stop`: at another face, or with no body at the ground.
Obstacles::Outcome Decks::leave_corner(Falling& falling, const Landing& deck, const Landing& stop) const {
  Parcel& parcel = falling.parcel;
  Body& body = *deck.body;
  if (deck.inner || stop.inner)
    return join(falling, deck.inner ? deck : stop, holding_of(*(deck.inner ? deck : stop).body));
  if (join_holder(falling)) return Outcome::taken;
  if (Dip* const dip = stop.body != &body ? nullptr : stop.dip != nullptr ? stop.dip : deck.dip)
    return join(falling, deck, holding_of(*dip));

  const Vec2 carried = velocity_at(body.motion, deck.point);
  if (falling.turns++ <= 1 && deck.normal.y < 0 && std::abs(deck.normal.x) < kLevel) {
    // On a level deck it backs up, and runs off the other way.
    const Vec2 along{-deck.normal.y, deck.normal.x};
    const double sliding = dot(velocity_of(parcel) - carried, along);
    const Vec2 velocity = velocity_of(parcel) - along * (2 * sliding);
    parcel = {parcel.x,           parcel.y,    narrow(velocity.x),
              narrow(velocity.y), parcel.area, narrow(-runoff_stream(body.id, sliding < 0))};
    return Outcome::free;
  }
  // A body is no dam, so the water falls past it, as it would in three dimensions.
  const Vec2 behind = deck.point - deck.normal * (kSkin + 2 * kClearance);
  const bool open =
      !liquid_->cast(place_of(parcel), behind) && !liquid_->environment().walls_in(parcel.x, narrow(behind.x));
  const Vec2 place = open ? behind : place_of(parcel);
  parcel = {narrow(place.x), narrow(place.y), narrow(carried.x), narrow(carried.y), parcel.area, parcel.stream};
  return Outcome::free;
}

Obstacles::Outcome Decks::meet(Falling& falling, Branches& branches) {
  const Parcel& parcel = falling.parcel;
  if (falling.clings) keep_clinging(falling);
  if (bodies_->empty()) return Outcome::free;
  if (falling.turns > kMostTurns) return join_holder(falling) ? Outcome::taken : Outcome::free;
  Landing landing = first_landing(falling);
  falling.clings = falling.clings && landing.body == nullptr;
  for (int faces = 1; landing.body != nullptr && !landing.holding; ++faces) {
    const Landing deck = landing;
    if (is_in_a_dip(parcel, *deck.body, deck.point, deck.normal)) return leave_corner(falling, deck, deck);
    const float heading = parcel.vx;
    run_off(falling, deck, branches);
    // It may be passed to and fro between a body and the ground.
    if (parcel.vx * heading < 0) ++falling.turns;
    landing = first_landing(falling);
    if (landing.body == nullptr && heads_into_wall(parcel)) return leave_corner(falling, deck, landing);
    const bool stopped = landing.body != nullptr && !landing.holding &&
                         (faces == kMostFaces || is_stopped_by(parcel, *landing.body, landing.point, landing.normal));
    if (stopped) return leave_corner(falling, deck, landing);
  }
  if (landing.body != nullptr && landing.holding) return join(falling, landing, *landing.holding);
  return landing.sheltered ? Outcome::sheltered : Outcome::free;
}

}  // namespace springwater
