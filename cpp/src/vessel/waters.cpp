#include "vessel/waters.hpp"

#include "vessel/cargo.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kSunk = 0.999;  // share of its area

}  // namespace

Column HollowWater::column_at(Vec2 point) const {
  const Hollow& hollow = *body_->hollow;
  const Vec2 at = body_->motion.position;
  const Vec2 turn = cos_sin(body_->motion.angle / kTau);
  // The nearest walls over the point and under it. Through the mouth there is none.
  double roof = -1e300;
  double floor = at.y + body_->shape.reach;
  for (std::size_t i = 0; i + 1 < hollow.rim.size(); ++i) {
    const Vec2 from = at + rotate(hollow.rim[i].from, turn);
    const Vec2 to = at + rotate(hollow.rim[i].to, turn);
    if ((from.x > point.x) == (to.x > point.x)) continue;
    const double y = mix(from.y, to.y, (point.x - from.x) / (to.x - from.x));
    if (to.x > from.x && y >= point.y - kFilm) floor = min(floor, y);
    if (to.x < from.x && y <= point.y) roof = max(roof, y);
  }
  const double surface = body_->contents > 0 ? min(contents_surface(*body_, *environment_, point.x), floor) : floor;
  return {.surface = max(surface, roof),
          .floor = floor,
          .roofed = surface < roof,
          .pressure = max(roof - surface, 0),
          .liquid = body_->makeup.of(body_->contents).most()};
}

void HollowWater::take(const Disturbance& disturbance) {
  if (body_->contents <= 0) return;
  body_->hollow->slosh.take(StillContents(*body_, *environment_, body_->motion).waterline, disturbance);
  bodies_->wake(*body_);
}

void HollowWater::drain(Vec2 place, double intake, double area, std::optional<LiquidId> liquid) {
  const double level = dot(Vec2{place.x, intake} - body_->motion.position, down_in(0, *environment_));
  const double spare = body_->filled() - body_->hollow->under(level, down_in(body_->motion.angle, *environment_)).area;
  const Holding holding = holding_of(*body_);
  const auto [kind, held] =
      liquid ? std::pair{*liquid, body_->makeup.of(body_->contents)[*liquid]} : holding.top(*environment_);
  const double taken = clamp(min(spare, held), 0, area);
  holding.add(kind, -taken);
  if (taken > 0) bodies_->stir(*body_);
}

BuiltInBody* Waters::holder_of(Vec2 point) const {
  BuiltInBody* holder = nullptr;
  for (BuiltInBody* body : bodies_->hollows()) {
    const Vec2 arm = point - body->motion.position;
    if (dot(arm, arm) > body->shape.reach * body->shape.reach || body->wetting.submerged > kSunk) continue;
    if (holder != nullptr && !is_roomier(holder->hollow.get(), body->hollow.get())) continue;
    if (body->hollow->contains(rotate(arm, cos_sin(-body->motion.angle / kTau)))) holder = body;
  }
  return holder;
}

Column Waters::column_at(Vec2 point) const {
  BuiltInBody* const holder = holder_of(point);
  return holder != nullptr ? in(*holder).column_at(point) : liquid_->column_at(point);
}

Column Waters::glance_at(Vec2 point) const {
  BuiltInBody* const holder = holder_of(point);
  return holder != nullptr ? in(*holder).column_at(point) : liquid_->glance_at(point);
}

Current Waters::current_at(Vec2 point, double reach) const {
  BuiltInBody* const holder = holder_of(point);
  return holder != nullptr ? in(*holder).current_at(point, reach) : liquid_->current_at(point, reach);
}

double Waters::drift_at(Vec2 point) const {
  const BuiltInBody* const holder = holder_of(point);
  return holder != nullptr ? holder->motion.velocity.x : liquid_->drift_at(point);
}

void Waters::take(const Disturbance& disturbance) {
  BuiltInBody* const holder = holder_of(disturbance.place);
  holder != nullptr ? in(*holder).take(disturbance) : liquid_->take(disturbance);
}

void Waters::drain(Vec2 place, double intake, double area, std::optional<LiquidId> liquid) {
  BuiltInBody* const holder = holder_of(place);
  holder != nullptr ? in(*holder).drain(place, intake, area, liquid) : liquid_->drain(place, intake, area, liquid);
}

}  // namespace springwater
