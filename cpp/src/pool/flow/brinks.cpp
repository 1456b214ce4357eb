#include "pool/flow/brinks.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr float kNoLip = 1e9F;        // px
constexpr double kSteepestPull = 2;   // the slope beyond which water runs down no faster
constexpr double kCliff = 3;          // the slope beyond which it leaves the ground
constexpr double kMinCliff = 10;      // px
constexpr int kMinGap = 4;            // the fewest nodes past a brink that must lie lower, for water to fall clear
constexpr double kGapPerHead = 1.5;   // that gap's least width, in heads: a flood fills a narrow hollow, and leaps none
constexpr double kDropPerHead = 1.2;  // the least drop for water to fall clear, in heads
constexpr int kBackwater = 8;         // nodes before a brink, where it has not yet drawn the water down
constexpr int kMostGap = 64;          // nodes
constexpr int kApproach = 3;          // nodes before a brink, where the grid has not yet thinned the water
constexpr double kBrinkDepth = 0.715;  // the depth at a brink, as a share of the critical depth (Rouse, 1936)
constexpr double kBrinkShare = 0.55;   // the depth at a brink, as a share of the head just before it
constexpr double kFastestRapid = 1.5;  // the fastest launch, as a multiple of calm water's speed at a brink
constexpr Range kClinging{1.5, 3};     // px of thickness at which water clings to the cliff, and at which it flies free
constexpr double kMinSpill = 1;        // px²/s; less is a film, and is not seen to fall
constexpr double kClearance = 0.01;    // px
constexpr std::size_t kMostBrinks = 1024;  // over any further brinks, water drops straight down

bool past_the_end(const Channel& n, int face) { return face < 0 || face + 1 >= n.count; }

/// The x of the top of the tallest sheer stretch between two nodes. Water that was let go any sooner would land at
/// once.
double edge_of(const Channel& n, int face, int side, const Basin& basin) {
  const double left = basin.left + face * n.spacing;
  const double right = left + n.spacing;
  double edge = side > 0 ? left : right;
  if (past_the_end(n, face)) return edge;
  const std::span<const Vec2> points = basin.floor.points;
  double tallest = 0;
  for (std::size_t i = std::max<std::size_t>(basin.floor.first_from(left), 1); i < points.size(); ++i) {
    const Vec2 along = points[i] - points[i - 1];
    if (points[i - 1].x > right) break;
    const double share = along.x > 0 ? (min(points[i].x, right) - max(points[i - 1].x, left)) / along.x : 1;
    const double sheer = (side * along.y - kSteepestPull * along.x) * share;
    if (sheer <= tallest) continue;
    tallest = sheer;
    edge = clamp(points[side > 0 ? i - 1 : i].x, left, right);
  }
  return edge;
}

bool has_room(const Channel& n, int face, int side) {
  if (past_the_end(n, face)) return true;
  const int below = side > 0 ? face + 1 : face;
  const double head = n.sill[face] - n.y[below - side];
  // A crack must fill. Leaping it, water would run to and fro for ever.
  const int gap = floor_within(kGapPerHead * head / n.spacing, kMinGap, kMostGap);
  double deepest = 0;
  for (int i = 0; i < gap; ++i) {
    const double drop = n.y[std::clamp(below + i * side, 0, n.count - 1)] - n.sill[face];
    if (drop <= max(kMinCliff, head / 2)) return false;
    deepest = max(deepest, drop);
  }
  // Water that is deeper than its drop runs down it as a rapid, with no air under it.
  const double upstream = n.sill[face] - n.y[std::clamp(below - kBackwater * side, 0, n.count - 1)];
  return deepest > kDropPerHead * max(head, min(upstream, 3 * head));
}

}  // namespace

bool Brinks::allocate() { return brinks_.reserve(kMostBrinks) && spills_.reserve(kMostBrinks); }

void Brinks::add(const Channel& n, int face, int side, const Basin& basin) {
  const double edge = edge_of(n, face, side, basin);
  // The offset grows with x, so that float32 still tells the place from the cliff.
  brinks_.push({face, side, edge + side * (kClearance + std::abs(edge) * 0x1p-22)});
  spills_.push({2 * (face + 1) + (side > 0 ? 2 : 1), {}, 0, 0});
}

void Brinks::find(const Channel& n, const Grid& grid, const Basin& basin) {
  brinks_.clear();
  spills_.clear();
  grid.lip[-1] = grid.lip[grid.cells - 1] = kNoLip;
  float* const lip = grid.lip + n.margin;
  for (int i = n.begin(); i + 1 < n.end(); ++i) lip[i] = n.sill[i] + narrow(kSteepestPull * n.spacing);
  // An open end above the sea is a brink too.
  const int beyond = basin.walled ? 0 : 1;
  for (int face = -beyond; face + 1 < n.count + beyond; ++face) {
    for (const int side : {-1, 1}) {
      const double drop = n.bed[side > 0 ? face + 1 : face] - n.sill[face];
      if (drop < (past_the_end(n, face) ? kMinCliff : max(kCliff * n.spacing, kMinCliff))) continue;
      // Falling water presses on nothing.
      lip[face] = n.sill[face];
      if (brinks_.size() < kMostBrinks) add(n, face, side, basin);
    }
  }
}

std::size_t Brinks::index_of(int face, int side) const {
  const auto before = [=](const Brink& brink) {
    return brink.face < face || (brink.face == face && brink.side < side);
  };
  const Brink* const found = std::ranges::partition_point(brinks_, before);
  const bool there = found != brinks_.end() && found->face == face && found->side == side;
  return there ? static_cast<std::size_t>(found - brinks_.begin()) : brinks_.size();
}

bool Brinks::falls_clear(const Channel& channel, int face, int side) const {
  return index_of(face, side) < brinks_.size() && has_room(channel, face, side);
}

void Brinks::let_fall(const Channel& channel, int face, int side, double area, const Basin& basin) {
  launch(index_of(face, side), channel, area, basin);
}

void Brinks::begin_tick() {
  for (Spill& spill : spills_) spill.area = 0;
}

void Brinks::launch(std::size_t index, const Channel& n, double area, const Basin& basin) {
  const auto [face, side, x] = brinks_[index];
  Spill& spill = spills_[index];
  spill.area += area;
  const double flux = spill.area / kTick;
  // Calm water passes the critical speed, ∛(g q), just before a brink. A rapid keeps some of its own.
  const double calm_speed = cube_root(basin.gravity * flux) / kBrinkDepth;
  const int approach = std::clamp((side > 0 ? face : face + 1) - kApproach * side, 0, n.count - 1);
  const double speed = clamp(static_cast<float>(side) * n.flow[approach], calm_speed, kFastestRapid * calm_speed);
  const double thickness = flux / speed;
  // The flux over the brink itself comes in pulses, which would make a thin sheet cling and leap by turns.
  const double steady =
      n.depth(approach) >= kFilm ? min(n.depth(approach), n.sill[face] - n.y[approach]) * kBrinkShare : thickness;
  spill.speed = side * speed * clamp((steady - kClinging.min) / (kClinging.max - kClinging.min), 0, 1);
  spill.position = {x, basin.level + n.sill[face] - thickness / 2};
  spill.origin = {x - side * n.spacing / 2, spill.position.y};
}

void Brinks::spill(const Channel& n, const Grid& grid, const FlowStep& step, const Basin& basin) {
  for (std::size_t index = 0; index < brinks_.size(); ++index) {
    const auto [face, side, x] = brinks_[index];
    const double flux = grid.flux[face + n.margin] * static_cast<float>(side);
    if (flux <= kMinSpill) continue;
    const int below = side > 0 ? face + 1 : face;
    const double width = n.width(below);
    const double rise = min(flux * step.dt / width, n.depth(below));
    // The room to fall is judged as it was before the water crossed.
    n.raise(below, -rise);
    if (rise > 0 && has_room(n, face, side)) {
      n.v[below] += narrow(flux / width);
      launch(index, n, rise * width, basin);
    } else {
      n.raise(below, rise);
    }
  }
}

}  // namespace springwater
