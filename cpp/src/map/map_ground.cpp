#include "map/map_ground.hpp"

#include "liquid/region.hpp"
#include "map/casting.hpp"
#include "map/faces.hpp"

namespace springwater {
namespace {

constexpr double kFarthest = 128;  // tiles from its centre, within which a body meets the ground

constexpr double kShortest = 1e-3;   // px; a shorter face is rounding error, and has no normal to trust
constexpr double kInside = 0.5;      // px; what is built may reach less than this past its region
constexpr double kWidestLeft = 256;  // px; a body that is deeper in what is built stays there
constexpr double kInLine = 1e-5;     // rad; a smaller bend is rounding error

bool same(Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; }

bool in_line(Vec2 first, Vec2 corner, Vec2 last) {
  return std::abs(cross(corner - first, last - corner)) <= kInLine * dot(corner - first, last - corner);
}

/// Keeps the faces that touch a box, in px. A straight run is one face.
class NearFaces final : public FaceSink {
 public:
  NearFaces(const Cave& cave, const Bounds& box, Ground::Faces& faces) : cave_(&cave), box_(box), faces_(&faces) {}

  void add(Vec2 from, Vec2 to, bool may_extend) override {
    if (!box_.overlaps(box_of(from, to))) return;
    const Vec2 start = cave_->to_pixels(from);
    const Vec2 end = cave_->to_pixels(to);
    if (std::abs(end.x - start.x) + std::abs(end.y - start.y) < kShortest) return;
    for (Ground::Face* face = faces_->end(); may_extend && face-- != faces_->begin();) {
      auto& [first, last, next] = *face;
      const bool follows = same(last, start) && in_line(first, start, end);
      if (!follows && !(same(first, end) && in_line(start, end, last))) continue;
      (follows ? last : first) = follows ? end : start;
      return;
    }
    if (!faces_->full()) faces_->push({start, end, {}});
  }

  /// Gives each face the end of the one that follows it. That is mostly its neighbour in the list.
  void link() const {
    const std::span<Ground::Face> all(faces_->begin(), faces_->size());
    for (std::size_t i = 0; i < all.size(); ++i) {
      auto& [first, last, next] = all[i];
      next = last + (last - first);
      for (std::size_t step = 0; step < all.size(); ++step) {
        const Ground::Face& other = all[(i + all.size() - 1 + step) % all.size()];
        if (!same(other[0], last)) continue;
        next = other[1];
        break;
      }
    }
  }

 private:
  const Cave* cave_;
  Bounds box_;
  Ground::Faces* faces_;
};

Bounds tiles_around(const Cave& cave, Vec2 centre, double reach) {
  const Vec2 middle = cave.to_tiles(centre);
  return Bounds{middle, middle}.grown(min(reach / cave.layout().size, kFarthest));
}

}  // namespace

void MapGround::find_faces(Vec2 centre, double reach, Faces& faces) const {
  const Bounds box = tiles_around(*cave_, centre, reach);
  NearFaces near(*cave_, box, faces);
  springwater::find_faces(*cave_, box, near);
  if (cave_->layout().open_edges) find_outer_faces(*cave_, box, near);
  near.link();
}

void MapGround::find_ledges(Vec2 centre, double reach, Faces& ledges) const {
  if (cave_->platforms.empty()) return;
  const Bounds box = tiles_around(*cave_, centre, reach);
  const int rows = cave_->layout().rows;
  NearFaces near(*cave_, box, ledges);
  for (int row = floor_within(rows - box.high.y, 0, rows); row <= floor_within(rows - box.low.y, -1, rows - 1); ++row) {
    const double top = rows - row;
    for (const auto& place : cave_->platforms.in_row(row, cave_->column_at(box.low.x), cave_->column_at(box.high.x)))
      near.add({1.0 * place.column, top}, {place.column + 1.0, top}, true);
  }
}

std::optional<Hit> MapGround::cast(Vec2 from, Vec2 to, bool walls_of_water) const {
  const auto hit = cast_through(*cave_, cave_->to_tiles(from), cave_->to_tiles(to), walls_of_water);
  if (!hit) return {};
  return Hit{from + (to - from) * hit->share, {hit->normal.x, -hit->normal.y}};
}

double MapGround::built_width() const {
  const Bounds box = built != nullptr ? bounds_of(*built) : Bounds{};
  return min(min(box.high.x - box.low.x, box.high.y - box.low.y), kWidestLeft);
}

bool MapGround::leads_out(Vec2 from, Vec2 to, const Bounds& footprint) const {
  const std::optional<Hit> first = cast(from, to);
  const std::optional<Hit> last = cast(to, from);
  if (!first || !last) return true;
  const Vec2 inward = (to - from) * (kInside / length(to - from));
  if (built != nullptr && contains(*built, first->point + inward) && contains(*built, last->point - inward))
    return true;
  const auto [left, top] = cave_->to_tiles(footprint.low);
  const auto [right, bottom] = cave_->to_tiles(footprint.high);
  const Bounds tiles = Bounds{{std::floor(left), std::floor(bottom)}, {std::ceil(right), std::ceil(top)}}.grown(1e-6);
  return tiles.contains(cave_->to_tiles(first->point)) && tiles.contains(cave_->to_tiles(last->point));
}

}  // namespace springwater
