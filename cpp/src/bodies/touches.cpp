#include "bodies/touches.hpp"

namespace springwater {
namespace {

constexpr double kUpright = 0.7;  // a normal's x beyond which the ground is more wall than floor

}  // namespace

void Touches::add(Vec2 normal, Vec2 point, double gap) {
  if (gap > travel_) return;
  const bool wall = std::abs(normal.x) > kUpright;
  const double along = wall ? (point.y - low_.y) / (high_.y - low_.y) : (point.x - low_.x) / (high_.x - low_.x);
  const int facing = (wall ? 2 : 0) + (normal.x < 0 ? 1 : 0);
  const int slot = facing * kStretches + floor_within(along * kStretches, 0, kStretches - 1);
  std::uint8_t& place = places_[static_cast<std::size_t>(slot)];
  if (place != 0 && contacts_[place - 1U].gap <= gap) return;
  if (place == 0) place = static_cast<std::uint8_t>(++count_);
  contacts_[place - 1U] = {normal, point, gap, 0, 0};
}

/// A side that is `distance` px from the centre of mass.
void Touches::find_plane(const Body& body, Vec2 normal, double distance) {
  if (distance > body.shape.reach + travel_) return;
  if (body.shape.round) return add(normal, normal * -body.shape.reach, distance - body.shape.reach);
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  for (const Edge& edge : body.shape.edges) {
    const Vec2 point = rotate(edge.from, turn);
    add(normal, point, distance + dot(point, normal));
  }
}

void Touches::find(const Basin& basin, const Body& body, bool walls) {
  const Vec2 centre = body.motion.position;
  find_plane(body, {0, -1}, basin.floor_at(centre.x) - centre.y);
  if (!walls) return;
  find_plane(body, {1, 0}, centre.x - basin.left);
  find_plane(body, {-1, 0}, basin.right - centre.x);
}

}  // namespace springwater
