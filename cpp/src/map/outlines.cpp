// A map's outlines: the slabs of a view, joined into strips, and those into lakes.
#include "liquid/outlines.hpp"

#include <tuple>

#include "base/sort.hpp"
#include "map/map_liquid.hpp"
#include "map/slabs.hpp"

namespace springwater {

namespace {

constexpr int kSmoothings = 3;    // times that a head is averaged with those beside it: moving water has steps in it
constexpr float kJoined = 0.05F;  // px; a larger step between two surfaces is a wall
constexpr int kNone = -1;

/// Two slabs side by side whose water meets.
struct Touch {
  std::size_t left;
  std::size_t right;
  float height;  // px, the height over which they meet
};

/// How a slab is joined to the others.
struct Links {
  std::size_t parent = 0;                 // its parent in a union-find tree, whose root stands for its lake
  int lake = kNone;                       // the lake's number, set on the root alone
  std::array<const Slab*, 2> in_strip{};  // the slabs to its left and right in the same outline
  std::array<float, 2> head_beside{};     // px, the mean head of the water that touches each side
  std::array<float, 2> touched{};         // px, the height over which water touches each side
};

class Joiner {
 public:
  explicit Joiner(Slabs& found) : found_(&found), slabs_(found.list) {}

  /// False when memory has run out.
  [[nodiscard]] bool join() {
    if (!links_.allocate(slabs_.size()) || !touches_.reserve(2 * slabs_.size())) return false;
    std::array<List<std::size_t>, 2> by_end;
    for (const Side side : {kLeft, kRight}) {
      if (!by_end[side].reserve(slabs_.size())) return false;
      for (std::size_t i = 0; i < slabs_.size(); ++i) by_end[side].push(links_[i].parent = i);
      sort_by(by_end[side], [&](std::size_t i) { return std::tuple{end(i, side).x, -end(i, side).floor, i}; });
    }
    join_ends(by_end[kRight], by_end[kLeft]);
    for (int pass = 0; pass < kSmoothings; ++pass) smooth_heads();
    find_heads_beside();
    return true;
  }

  void write(OutlineWriter& writer, LiquidId liquid) {
    for (std::size_t i = 0; i < slabs_.size(); ++i) {
      if (links_[i].in_strip[kLeft] != nullptr) continue;
      int& lake = links_[root_of(i)].lake;
      if (lake == kNone) lake = static_cast<int>(writer.lakes());
      writer.begin(static_cast<std::uint32_t>(lake), liquid);
      for (const Slab* slab = &slabs_[i]; slab != nullptr; slab = links_of(*slab).in_strip[kRight])
        write_slab(*slab, writer);
    }
  }

 private:
  Links& links_of(const Slab& slab) { return links_[static_cast<std::size_t>(&slab - slabs_.data())]; }

  std::size_t root_of(std::size_t slab) {
    while (links_[slab].parent != slab) slab = links_[slab].parent = links_[links_[slab].parent].parent;
    return slab;
  }

  [[nodiscard]] const Station& end(std::size_t slab, Side side) const { return found_->end(slabs_[slab], side); }

  [[nodiscard]] bool share_surface(const Slab& left, const Slab& right) const {
    return found_->stations[left.first + left.count - 2].free > 0 && found_->end(right, kLeft).free > 0 &&
           std::abs(found_->end(left, kRight).top - found_->end(right, kLeft).top) <= kJoined;
  }

  /// The slabs are in the order of their right ends and of their left ends: by x, and then upward. It works from the
  /// top down, so that a free surface stays in one piece.
  void join_ends(std::span<const std::size_t> lefts, std::span<const std::size_t> rights) {
    for (std::size_t i = lefts.size(), j = rights.size(); i > 0 && j > 0;) {
      const Slab& left = slabs_[lefts[i - 1]];
      const Slab& right = slabs_[rights[j - 1]];
      const Station& a = found_->end(left, kRight);
      const Station& b = found_->end(right, kLeft);
      const double height = min(a.floor, b.floor) - max(a.top, b.top);
      if (a.x == b.x && (height > 0 || (height == 0 && share_surface(left, right)))) {
        touches_.push({lefts[i - 1], rights[j - 1], narrow(height)});
        links_[root_of(rights[j - 1])].parent = root_of(lefts[i - 1]);
        if (links_of(left).in_strip[kRight] == nullptr && links_of(right).in_strip[kLeft] == nullptr) {
          links_of(left).in_strip[kRight] = &right;
          links_of(right).in_strip[kLeft] = &left;
        }
      }
      --(std::pair{a.x, -a.floor} > std::pair{b.x, -b.floor} ? i : j);
    }
  }

  void find_heads_beside() {
    for (Links& links : links_) links.head_beside = links.touched = {};
    for (const auto& [left, right, height] : touches_) {
      links_[left].head_beside[kRight] += height * slabs_[right].head;
      links_[left].touched[kRight] += height;
      links_[right].head_beside[kLeft] += height * slabs_[left].head;
      links_[right].touched[kLeft] += height;
    }
    for (const Slab& slab : slabs_) {
      Links& links = links_of(slab);
      for (const Side side : {kLeft, kRight})
        links.head_beside[side] = links.touched[side] > 0 ? links.head_beside[side] / links.touched[side] : slab.head;
    }
  }

  void smooth_heads() {
    find_heads_beside();
    for (Slab& slab : slabs_)
      slab.head = (links_of(slab).head_beside[kLeft] + slab.head + links_of(slab).head_beside[kRight]) / 3;
  }

  void write_slab(const Slab& slab, OutlineWriter& writer) {
    const Links& links = links_of(slab);
    const auto [left, right] = links.in_strip;
    const bool from_left = left != nullptr && share_surface(*left, slab);
    const bool goes_on = right != nullptr && share_surface(slab, *right);
    // Each side takes the mean of the two columns that meet there, so that no seam shows.
    const Range heads{mix(slab.head, links.head_beside[kLeft], 0.5), mix(slab.head, links.head_beside[kRight], 0.5)};
    const Range foams{from_left ? mix(slab.foam, left->foam, 0.5) : slab.foam,
                      goes_on ? mix(slab.foam, right->foam, 0.5) : slab.foam};
    const Range xs{found_->end(slab, kLeft).x, found_->end(slab, kRight).x};
    for (std::size_t i = 0; i < slab.count; ++i) {
      Station station = found_->stations[slab.first + i];
      const double share = clamp((station.x - xs.min) / (xs.max - xs.min), 0, 1);
      // The neighbour's surface may lie up to `kJoined` inside this slab's ground.
      if (i == 0 && from_left) station.top = narrow(clamp(found_->end(*left, kRight).top, station.roof, station.floor));
      if (i + 1 == slab.count) station.free = goes_on ? 1 : 0;
      station.head = narrow(mix(heads.min, heads.max, share));
      station.foam = narrow(mix(foams.min, foams.max, share));
      writer.add(station);
    }
  }

  const Slabs* found_;
  std::span<Slab> slabs_;
  List<Links> links_;
  List<Touch> touches_;
};

}  // namespace

void MapLiquid::outline(const Bounds& view, CurveStyle /*style*/, float back, OutlineWriter& writer) {
  for (const LiquidId liquid : cave.substances.order()) {
    Slabs found;
    if (!found.find(cave, swell_, view, back, liquid)) return writer.fail();
    Joiner joiner(found);
    if (!joiner.join()) return writer.fail();
    joiner.write(writer, liquid);
  }
  writer.measure_levels();
}

}  // namespace springwater
