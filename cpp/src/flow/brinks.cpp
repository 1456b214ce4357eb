#include "flow/brinks.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr float kNoLip = 1e9F;            // px
constexpr double kSteepestPull = 2;       // the slope beyond which water runs down no faster
constexpr double kCliff = 3;              // the slope beyond which it leaves the ground
constexpr double kMinCliff = 10;          // px
constexpr int kMinGap = 4;                // nodes that must lie lower
constexpr int kApproach = 6;              // nodes before a brink
constexpr double kMinSpill = 24;          // px²/s; less clings to the cliff
constexpr std::size_t kMostBrinks = 256;  // over any more, water drops straight down

}  // namespace

bool Brinks::allocate() { return brinks_.reserve(kMostBrinks) && spills_.reserve(kMostBrinks); }

void Brinks::find(const Channel& n, const Grid& grid) {
  brinks_.clear();
  spills_.clear();
  grid.lip[-1] = grid.lip[grid.cells - 1] = kNoLip;
  float* const lip = grid.lip + n.margin;
  for (int i = n.begin(); i + 1 < n.end(); ++i) lip[i] = n.sill[i] + narrow(kSteepestPull * n.spacing);
  for (int i = 0; i + 1 < n.count; ++i) {
    for (const int side : {-1, 1}) {
      if (n.bed[side > 0 ? i + 1 : i] - n.sill[i] < max(kCliff * n.spacing, kMinCliff)) continue;
      // Falling water presses on nothing.
      lip[i] = n.sill[i];
      if (brinks_.size() == kMostBrinks) continue;
      brinks_.push({i, side});
      spills_.push({2 * i + (side > 0 ? 2 : 1), {}, 0, 0});
    }
  }
}

void Brinks::begin_tick() {
  for (Spill& spill : spills_) spill.area = 0;
}

void Brinks::spill(const Channel& n, const Grid& grid, const FlowStep& step, const Basin& basin) {
  for (std::size_t index = 0; index < brinks_.size(); ++index) {
    const auto [face, side] = brinks_[index];
    const int below = side > 0 ? face + 1 : face;
    const double flux = grid.flux[face + n.margin] * static_cast<float>(side);
    // A crack must fill. Leaping it, water would run to and fro for ever.
    bool falls = flux > kMinSpill;
    for (int i = 0; i < kMinGap && falls; ++i) {
      falls = n.y[std::clamp(below + i * side, 0, n.count - 1)] - n.sill[face] > kMinCliff;
    }
    if (!falls) continue;
    const double width = n.width(below);
    const double taken = min(flux * step.dt / width, n.depth(below));
    n.y[below] = narrow(min(n.y[below] + taken, n.bed[below]));
    n.v[below] += narrow(flux / width);
    // The grid thins the water too much at the very edge. It leaves with the momentum and pressure that it had a little
    // way back.
    const double head = max(n.sill[face] - n.y[std::clamp(below - kApproach * side, 0, n.count - 1)], kFilm);
    const double speed =
        min(flux / max(grid.depth[face + n.margin], kFilm), flux / head + basin.gravity * head * head / (2 * flux));
    Spill& spill = spills_[index];
    spill.area += taken * width;
    spill.speed = cap(side * speed, step.top_speed);
    spill.position = {basin.left + below * n.spacing, basin.level + n.sill[face] - flux / speed / 2};
  }
}

}  // namespace springwater
