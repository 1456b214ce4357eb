#include "vessel/container.hpp"

#include "contact/contact.hpp"
#include "liquid/environment.hpp"

namespace springwater {
namespace {

constexpr double kJump = 0.6;        // rad in one call; a vessel that turns by more was put so, and does not slosh
constexpr double kFeltShare = 0.25;  // of a turn, in each tick: frames and ticks do not keep step
constexpr double kFastest = 300;     // px/s
constexpr double kStill = 1e-4;      // rad
constexpr double kInside = 0.5;      // px
constexpr int kMostNodes = 2049;

}  // namespace

bool Container::measure() {
  own_.capacity = 0;
  for (const auto& [from, to] : own_.rim) own_.capacity += cross(to, from) / 2;
  return empty() || own_.capacity > 0;
}

Status Container::set(const Vessel& vessel) {
  constexpr Status kBad{Error::out_of_range, "vessel"};
  if (!in_world(vessel.pivot) || !std::ranges::all_of(vessel.points, in_world) ||
      static_cast<double>(vessel.points.size()) > limits::kPolygonPoints.max)
    return kBad;
  own_ = {};
  pivot_ = vessel.pivot;
  if (!own_.rim.reserve(vessel.points.size())) return {Error::out_of_memory, "vessel"};
  std::span<const Vec2> rest = vessel.points;
  for (const std::uint32_t count : vessel.rings) {
    if (count < 3 || count > rest.size()) return kBad;
    // Backward, so that the solid is on the right.
    for (std::size_t i = count; i-- > 0;) {
      const Edge edge{rest[(i + 1) % count] - pivot_, rest[i] - pivot_};
      if (length(edge.to - edge.from) > 0) own_.rim.push(edge);
    }
    rest = rest.subspan(count);
  }
  if (empty()) {
    turn(0);
    calm();
  }
  return !rest.empty() ? kBad : measure() ? Status{} : Status{Error::empty_shape, "vessel"};
}

bool Container::copy(const Container& other) {
  own_ = {};
  pivot_ = other.pivot_;
  angle_ = other.angle_;
  turn_ = other.turn_;
  unfelt_ = other.unfelt_;
  speed_ = other.speed_;
  return own_.rim.append_all(other.own_.rim) && measure();
}

bool Container::has_shape_of(const Container& other) const {
  return length(pivot_ - other.pivot_) == 0 &&
         std::ranges::equal(std::as_bytes(std::span(own_.rim)), std::as_bytes(std::span(other.own_.rim)));
}

void Container::turn(double angle) {
  angle = short_way(angle);
  const double change = short_way(angle - std::exchange(angle_, angle));
  if (std::abs(change) < kJump && !empty()) unfelt_ = cap(unfelt_ + change, kJump);
  turn_ = cos_sin(angle / kTau);
}

Options Container::fit(const Options& given, int nodes) {
  Options fitted = given;
  if (empty()) return fitted;
  const Vec2 down{turn_.y, turn_.x};
  const Filling upright = own_.under(given.y - pivot_.y, {0, 1});
  const Filling filling = angle_ == 0 ? upright : own_.filling(upright.area, down);
  waterline_ = {pivot_.x + filling.waterline.min, pivot_.x + filling.waterline.max};
  area_ = upright.area;
  swing_ = swing_of(filling, down);
  if (angle_ == 0) return fitted;
  // The row is wide enough for any angle, so that its nodes stay where they are while it turns.
  double reach = 0;
  for (const Edge& edge : own_.rim) reach = max(reach, length(edge.from));
  fitted.x = min(given.x, pivot_.x - reach);
  fitted.width = max(given.x + given.width, pivot_.x + reach) - fitted.x;
  fitted.nodes = floor_within((nodes - 1) * fitted.width / given.width + 1, nodes, std::max(nodes, kMostNodes));
  fitted.y = pivot_.y + filling.level;
  fitted.depth = max(own_.levels(down).max - filling.level, 1);
  return fitted;
}

double Container::tick() {
  const double felt = std::abs(unfelt_) < kStill ? unfelt_ : unfelt_ * kFeltShare;
  unfelt_ -= felt;
  const double speed = cap(felt / kTick * swing_, kFastest);
  return speed - std::exchange(speed_, speed);
}

void Container::find_faces(Vec2 centre, double reach, Faces& faces) const {
  const Vec2 middle = to_own(centre);
  const Bounds box = Bounds{middle, middle}.grown(reach);
  const List<Edge>& rim = own_.rim;
  for (std::size_t i = 0, ring = 0; i < rim.size(); ++i) {
    const bool closes = i + 1 == rim.size() || length(rim[i].to - rim[ring].from) == 0;
    const Vec2 next = rim[closes ? ring : i + 1].to;
    if (closes) ring = i + 1;
    if (box.overlaps(box_of(rim[i].from, rim[i].to)) && !faces.full())
      faces.push({to_upright(rim[i].from), to_upright(rim[i].to), to_upright(next)});
  }
}

bool Container::blocks(Vec2 from, Vec2 to) const {
  const Vec2 start = to_own(from);
  const Vec2 way = to_own(to) - start;
  return !own_.contains(start) || std::ranges::any_of(own_.rim, [&](const Edge& edge) {
    const Vec2 along = edge.to - edge.from;
    return (cross(way, edge.from - start) > 0) != (cross(way, edge.to - start) > 0) &&
           (cross(along, start - edge.from) > 0) != (cross(along, start + way - edge.from) > 0);
  });
}

Vec2 Container::admit(Vec2 point) const {
  const Vec2 own = to_own(point);
  if (own_.contains(own)) return point;
  Vec2 nearest{1e300, 0};
  for (const auto& [from, to] : own_.rim) {
    const Vec2 along = to - from;
    const Vec2 inside =
        from + along * clamp(dot(own - from, along) / dot(along, along), 0, 1) + normal_of(along) * kInside;
    if (length(inside - own) < min(length(nearest - own), 1e299)) nearest = inside;
  }
  return to_upright(nearest);
}

void Container::transfer(Archive& archive) {
  const Archive::Section section(archive, "VESL");
  const std::size_t count = archive.length(own_.rim.size(), static_cast<std::size_t>(limits::kPolygonPoints.max));
  if (archive.reading()) {
    own_ = {};
    archive.require(own_.rim.allocate(count));
  }
  for (auto& [from, to] : own_.rim) {
    for (Vec2* end : {&from, &to}) archive.point(*end, 2 * limits::kPosition.max);
    archive.require(length(to - from) > 0);
  }
  archive.point(pivot_, limits::kPosition.max);
  archive.number(angle_, kTau);
  archive.number(unfelt_, kJump);
  archive.number(speed_, kFastest);
  if (!archive.reading()) return;
  turn_ = cos_sin(angle_ / kTau);
  archive.require(measure());
}

}  // namespace springwater
