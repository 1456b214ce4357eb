// Faces are followed from one to the next. Where one leaves the view, the loop goes on clockwise round the view's
// border to the next face that comes in.
#include "map/ground_outlines.hpp"

#include "base/sort.hpp"
#include "map/faces.hpp"

namespace springwater {
namespace {

constexpr double kInset = 1e-7;     // tiles by which the view is shrunk, so that no face lies along its border
constexpr double kShortest = 0.5;   // px; an engine's chain refuses corners that are closer
constexpr double kStraight = 0.02;  // px from a straight line, within which a corner is left out

class ClippedFaces final : public FaceSink {
 public:
  ClippedFaces(const Bounds& box, List<GroundTracer::Segment>& segments) : box_(box), segments_(&segments) {}

  void add(Vec2 from, Vec2 to, bool /*may_extend*/) override {
    if (!box_.overlaps(box_of(from, to))) return;
    Range shares{0, 1};
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
      const double way = to.*axis - from.*axis;
      if (way == 0) continue;
      const double first = (box_.low.*axis - from.*axis) / way;
      const double second = (box_.high.*axis - from.*axis) / way;
      shares = {max(shares.min, min(first, second)), min(shares.max, max(first, second))};
    }
    if (shares.min >= shares.max) return;
    const bool enters = !box_.contains(from);
    const bool leaves = !box_.contains(to);
    whole = segments_->append({enters ? from + (to - from) * shares.min : from,
                               leaves ? from + (to - from) * shares.max : to, enters, leaves, false}) &&
            whole;
  }

  bool whole = true;

 private:
  Bounds box_;
  List<GroundTracer::Segment>* segments_;
};

auto start_of(const GroundTracer::Segment& segment) { return std::pair{segment.from.x, segment.from.y}; }

bool is_needless(Vec2 before, Vec2 corner, Vec2 after) {
  const Vec2 chord = after - before;
  return length(corner - before) < kShortest || (std::abs(cross(corner - before, chord)) <= kStraight * length(chord) &&
                                                 dot(corner - before, after - corner) > 0);
}

}  // namespace

/// From 0 to 4, clockwise on the screen from the top left.
double GroundTracer::along_border(Vec2 point) const {
  const Vec2 size = box_.high - box_.low;
  const Vec2 at = point - box_.low;
  const double nearest = min(min(size.y - at.y, size.x - at.x), min(at.y, at.x));
  if (nearest == size.y - at.y) return at.x / size.x;
  if (nearest == size.x - at.x) return 2 - at.y / size.y;
  return nearest == at.y ? 3 - at.x / size.x : 3 + at.y / size.y;
}

Vec2 GroundTracer::border_corner(int index) const {
  return {(index + 1) % 4 < 2 ? box_.low.x : box_.high.x, index % 4 < 2 ? box_.high.y : box_.low.y};
}

GroundTracer::Segment* GroundTracer::follow_border(Vec2 from) {
  if (entries_.empty()) return nullptr;
  const double start = along_border(from);
  Segment* const* next =
      std::ranges::lower_bound(entries_, start, {}, [&](const Segment* entry) { return along_border(entry->from); });
  const bool wraps = next == entries_.end();
  Segment* const entry = wraps ? entries_[0] : *next;
  const double end = along_border(entry->from) + (wraps ? 4 : 0);
  for (int corner = static_cast<int>(start) + 1; corner <= end; ++corner)
    whole_ = corners_.append(border_corner(corner)) && whole_;
  return entry;
}

/// Null, or one that is used, at the end of a loop.
GroundTracer::Segment* GroundTracer::follow(const Segment& segment) {
  if (segment.leaves) {
    whole_ = corners_.append(segment.to) && whole_;
    return follow_border(segment.to);
  }
  const std::pair end{segment.to.x, segment.to.y};
  for (Segment* next = std::ranges::lower_bound(segments_, end, {}, start_of);
       next != segments_.end() && start_of(*next) == end; ++next) {
    if (!next->used) return next;
  }
  return nullptr;
}

void GroundTracer::close_loop(const Cave& cave) {
  std::size_t first = 0;
  std::size_t end = 0;
  for (const Vec2 corner : corners_) {
    // The inset goes again.
    const auto whole = [](double value) {
      return std::abs(value - std::round(value)) < 2 * kInset ? std::round(value) : value;
    };
    const Vec2 point = cave.to_pixels({whole(corner.x), whole(corner.y)});
    if (end > 0 && length(point - corners_[end - 1]) < kShortest) continue;
    if (end > 1 && is_needless(corners_[end - 2], corners_[end - 1], point)) --end;
    corners_[end++] = point;
  }
  while (end - first >= 3) {
    if (is_needless(corners_[end - 1], corners_[first], corners_[first + 1])) {
      ++first;
    } else if (is_needless(corners_[end - 2], corners_[end - 1], corners_[first])) {
      --end;
    } else {
      whole_ = loops_.append({static_cast<std::uint32_t>(points_.size()), static_cast<std::uint32_t>(end - first)}) &&
               whole_;
      for (; first < end; ++first)
        whole_ = points_.append({narrow(corners_[first].x), narrow(corners_[first].y)}) && whole_;
    }
  }
  corners_.clear();
}

bool GroundTracer::trace(const Cave& cave, const Bounds& view) {
  const Bounds tiles = cave.to_tiles(view);
  const Vec2 most{1.0 * cave.layout().columns, 1.0 * cave.layout().rows};
  box_ = Bounds{{max(std::floor(tiles.low.x), 0), max(std::floor(tiles.low.y), 0)},
                {min(std::ceil(tiles.high.x), most.x), min(std::ceil(tiles.high.y), most.y)}}
             .grown(-kInset);
  segments_.clear();
  entries_.clear();
  corners_.clear();
  loops_.clear();
  points_.clear();
  if (box_.low.x >= box_.high.x || box_.low.y >= box_.high.y) return true;

  ClippedFaces faces(box_, segments_);
  find_faces(cave, box_, faces);
  whole_ = faces.whole;
  sort_by(segments_, [](const Segment& each) { return std::array{each.from.x, each.from.y, each.to.x, each.to.y}; });
  for (Segment& segment : segments_) whole_ = (!segment.enters || entries_.append(&segment)) && whole_;
  sort_by(entries_, [&](const Segment* entry) { return std::pair{along_border(entry->from), entry}; });
  if (entries_.empty() && cave.cell_at(box_.low) == nullptr) {
    for (int corner = 0; corner < 4; ++corner) whole_ = corners_.append(border_corner(corner)) && whole_;
    close_loop(cave);
  }
  for (Segment& start : segments_) {
    for (Segment* at = &start; !std::exchange(at->used, true);) {
      whole_ = corners_.append(at->from) && whole_;
      at = follow(*at);
      if (at == nullptr) break;
    }
    close_loop(cave);
  }
  return whole_;
}

}  // namespace springwater
