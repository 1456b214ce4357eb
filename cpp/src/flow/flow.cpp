#include "flow/flow.hpp"

#include <algorithm>
#include <utility>

#include "base/simd.hpp"
#include "flow/lakes.hpp"
#include "pool/models.hpp"
#include "pool/resample.hpp"

namespace springwater {
namespace {

constexpr double kSpacing = 4;            // px
constexpr float kShut = -1e9F;            // px, the sill of a face that is not there
constexpr double kSteepestPull = 2;       // the slope beyond which water runs down no faster
constexpr double kCliff = 3;              // the slope beyond which it leaves the ground
constexpr double kLeastCliff = 10;        // px
constexpr int kLeastGap = 4;              // nodes that must lie lower
constexpr int kApproach = 6;              // nodes before a brink
constexpr double kLeastSpill = 24;        // px²/s; less clings to the cliff
constexpr std::size_t kMostBrinks = 256;  // over any more, water drops straight down

constexpr double kCourant = 0.5;        // spacings that the water may run in an inner step
constexpr double kRippleCourant = 0.8;  // the same, with the shortest ripple's speed added
constexpr double kRippleDepth = 1.5;    // spacings of depth in which long waves are as fast as that ripple
constexpr double kMixing = 0.24;        // viscosity dt / dx², at most
constexpr double kWorkPerNode = 8;      // inner steps of a spring

constexpr int kStillTicks = 30;
constexpr float kStillSpeed = 0.15F;  // px/s, up or down
constexpr float kStillFlow = 0.03F;   // px/s, sideways
constexpr float kTrickle = 4;         // px²/s that may seep over a sill or down a slope all the same
constexpr int kPatience = 3600;       // ticks left alone, over which that grows, since a weir drains for ever
constexpr float kLastTrickle = 24;    // px²/s
constexpr double kFullLoss = 0.1;  // 1/s; with less, those bars are lowered to match, so that lossless waves never stop
constexpr double kSwellShoal = 20;  // px of depth at which the swell of a closed pool is half as strong

double ripple_speed(const Options& options, double spacing) {
  return std::sqrt(options.gravity * kRippleDepth * spacing);
}

Layout layout_of(const Options& options) { return even_layout(options, kSpacing); }

Status check_options(const Options& options) {
  if (options.ends == Ends::fixed) return {Error::not_on_flow, "ends"};
  // Half the inner steps are kept for the water's own speed.
  const double spacing = layout_of(options).spacing;
  const bool affordable =
      ripple_speed(options, spacing) * kTick / (kRippleCourant * spacing) <= limits::kFlowSubsteps / 2.0;
  return affordable ? Status{} : Status{Error::too_fine_flow, "nodes"};
}

}  // namespace

bool Flow::allocate(const Layout& layout) {
  if (!Surface::allocate(layout)) return false;
  Nodes& n = own_nodes();
  Grid& g = grid_;
  if (!n.allocate(storage_, {&n.bed, &n.sill, &n.flow, &g.lip, &g.depth, &g.flux, &breaking_, &swell_, &swell_v_}))
    return false;
  if (!sweep_.allocate(8 * n.total()) || !brinks_.reserve(kMostBrinks)) return false;
  const int first = n.begin();
  g = {static_cast<int>(n.total()),
       n.y + first,
       n.v + first,
       n.w + first,
       n.bed + first,
       n.sill + first,
       g.lip + first,
       g.depth + first,
       g.flux + first,
       breaking_ + first,
       n.scratch + first,
       sweep_.begin()};
  return true;
}

void Flow::lay_floor(const Basin& basin) {
  const Nodes& n = nodes();
  const auto x_of = [&](int i) { return basin.left + i * n.spacing; };
  for (int i = 0; i < n.count; ++i) {
    n.bed[i] = narrow(basin.floor.at(x_of(i)) - basin.level);
    if (i > 0) n.sill[i - 1] = narrow(basin.floor.peak(x_of(i - 1), x_of(i)).y - basin.level);
  }
  std::fill_n(grid_.sill + grid_.cells - 1, Nodes::kPadding, kShut);

  grid_.lip[-1] = grid_.lip[grid_.cells - 1] = -kShut;
  brinks_.clear();
  float* const lip = grid_.lip + n.margin;
  for (int i = 0; i + 1 < n.count; ++i) {
    lip[i] = n.sill[i] + narrow(kSteepestPull * n.spacing);
    for (const int side : {-1, 1}) {
      if (n.bed[side > 0 ? i + 1 : i] - n.sill[i] < max(kCliff * n.spacing, kLeastCliff)) continue;
      // Falling water presses on nothing.
      lip[i] = n.sill[i];
      if (brinks_.size() < kMostBrinks) brinks_.push({i, side, {}, 0, 0});
    }
  }
}

/// Lays the new floor under the water that there is.
void Flow::carry_over(const Options& options, const Basin& basin) {
  const Nodes& n = nodes();
  const bool flat = basin.floor.points.empty();
  // A new floor keeps each node's water. A pool that is moved or deepened keeps its levels.
  const bool moved =
      basin.left != basin_.left || basin.level != basin_.level || (flat && flat_ && basin.depth != basin_.depth);
  // The old floor waits in `flow`, which the next tick works out anew.
  for (int i = n.begin(); i < n.end() && tuned_; ++i) {
    n.flow[i] = n.bed[i];
    if (moved) n.y[i] = level_to_keep(n, i);
  }
  lay_floor(basin);
  sea_.tune(n, options, basin);
  for (int i = n.begin(); i < n.end(); ++i) {
    const bool in_pool = i >= 0 && i < n.count;
    if (tuned_ && !moved && n.bed[i] != n.flow[i]) n.y[i] = in_pool ? n.bed[i] - (n.flow[i] - n.y[i]) : 0;
    if (!in_pool && n.bed[i < 0 ? 0 : n.count - 1] <= 0) n.y[i] = n.bed[i];
    // As when it is poured, no water is left towering over both its floor and the rest level.
    n.y[i] = std::clamp(n.y[i], std::min(n.bed[i], 0.0F) - limits::kWaveHeight, n.bed[i]);
    if (i + 1 < n.end() && (i < 0 || i + 1 >= n.count))
      grid_.lip[i + n.margin] = n.sill[i] + narrow(kSteepestPull * n.spacing);
    if (i + 1 < n.end()) n.w[i] += narrow(basin.through - basin_.through);
    n.flow[i] = narrow(basin.through);
  }
  flat_ = flat;
}

bool Flow::tune(const Options& options, const Basin& basin) {
  carry_over(options, basin);
  const double spacing = nodes().spacing;
  step_ = {0,
           narrow(spacing),
           narrow(basin.gravity),
           narrow(basin.gravity_x),
           narrow(options.damping),
           narrow(options.viscosity),
           narrow(options.friction),
           narrow(basin.through),
           narrow(max(options.width, 200 * spacing)),
           narrow(kCourant * spacing * limits::kFlowSubsteps / kTick / 2)};
  least_substeps_ = options.viscosity * kTick / (kMixing * spacing * spacing);
  leniency_ = narrow(min((options.damping + options.viscosity / 1000) / kFullLoss, 1));
  basin_ = basin;
  disturb();
  forget();
  return std::exchange(tuned_, true) || basin.gravity_x != 0 || basin.through != 0;
}

int Flow::substeps() const {
  F4 fastest{};
  for (int i = 0; i < grid_.cells; i += 4) fastest = max(fastest, abs(load(grid_.u + i)));
  const double speed = min(largest(fastest), step_.top_speed);
  const double ripple = std::sqrt(step_.gravity * kRippleDepth * step_.spacing);
  const double needed = max(speed / kCourant, (speed + ripple) / kRippleCourant) * kTick / step_.spacing;
  return floor_within(std::ceil(max(needed, least_substeps_)), 1, limits::kFlowSubsteps);
}

void Flow::tick() {
  const Nodes& n = nodes();
  if (displacement().pending()) {
    raise_lakes(n, displacement().lift(n));
    displacement().clear();
  }
  if (n.margin > 0) sea_.tick(n, swell_);
  for (Spill& brink : brinks_) brink.area = 0;
  const int count = substeps();
  step_.dt = narrow(kTick / count);
  for (int i = 0; i < count; ++i) {
    move_water(grid_, step_);
    spill();
    accelerate(grid_, step_);
  }
  take_stock();
}

/// Takes back what has just crossed a brink, if it has a way to fall.
void Flow::spill() {
  const Nodes& n = nodes();
  for (Spill& brink : brinks_) {
    const int face = brink.face;
    const int below = brink.side > 0 ? face + 1 : face;
    const double flux = grid_.flux[face + n.margin] * static_cast<float>(brink.side);
    // A crack must fill. Leaping it, water would run to and fro for ever.
    bool falls = flux > kLeastSpill;
    for (int i = 0; i < kLeastGap && falls; ++i) {
      falls = n.y[std::clamp(below + i * brink.side, 0, n.count - 1)] - n.sill[face] > kLeastCliff;
    }
    if (!falls) continue;
    const double width = below == n.begin() || below == n.end() - 1 ? n.spacing / 2 : n.spacing;
    const double taken = min(flux * step_.dt / width, n.bed[below] - n.y[below]);
    n.y[below] = narrow(min(n.y[below] + taken, n.bed[below]));
    n.v[below] += narrow(flux / width);
    // The grid thins the water too much at the very edge. It leaves with the momentum and pressure that it had a little
    // way back.
    const double head = max(n.sill[face] - n.y[std::clamp(below - kApproach * brink.side, 0, n.count - 1)], kFilm);
    const double speed =
        min(flux / max(grid_.depth[face + n.margin], kFilm), flux / head + basin_.gravity * head * head / (2 * flux));
    brink.area += taken * width;
    brink.speed = cap(brink.side * speed, step_.top_speed);
    brink.position = {basin_.left + below * n.spacing, basin_.level + n.sill[face] - flux / speed / 2};
  }
}

/// Works out the mean speeds, and whether anything moves or breaks.
void Flow::take_stock() {
  const Grid g = grid_;
  float* const flow = nodes().flow + nodes().begin();
  ticks_alone_ = std::min(ticks_alone_ + 1, kPatience);
  const double patience = static_cast<double>(ticks_alone_) / kPatience;
  const float trickle = narrow(mix(kTrickle, kLastTrickle, patience * patience));
  F4 motion{};
  F4 broke{};
  for (int i = 0; i < g.cells; i += 4) {
    const F4 depth = min(load(g.bed + i) - load(g.y + i), splat(step_.deepest));
    const F4 flux = (load(g.flux + i - 1) + load(g.flux + i)) * 0.5F;
    const F4 mean = min(max(flux / max(depth, splat(kFilm / 8)), splat(-step_.top_speed)), splat(step_.top_speed));
    store(flow + i, depth > 0 ? mean : F4{});
    motion = max(motion, abs(load(g.flux + i)) - (load(g.depth + i) * kStillFlow + trickle) * leniency_);
    motion = max(motion, depth > kFilm ? abs(load(g.v + i)) - kStillSpeed * leniency_ : F4{});
    broke = max(broke, load(g.breaking + i));
  }
  still_ticks_ = largest(motion) > 0 ? 0 : std::min(still_ticks_ + 1, kStillTicks);
  broke_ = largest(broke) > 0 && still_ticks_ == 0;
}

bool Flow::at_rest() const { return still_ticks_ == kStillTicks && basin_.through == 0; }

double Flow::work() const { return kWorkPerNode * limits::kFlowSubsteps * grid_.cells; }

void Flow::splash(double index, double speed, double radius) {
  push_aside(nodes(), index, speed, radius, basin_.gravity);
  disturb();
}

void Flow::slosh(double speed) {
  for (int i = 0; i + 1 < grid_.cells; ++i) grid_.u[i] = narrow(cap(grid_.u[i] + speed, step_.top_speed));
  disturb();
}

void Flow::reshape(std::span<const double> ys, std::span<const double> flows) {
  const Nodes& n = nodes();
  for (int i = n.begin(); i < n.end(); ++i) n.v[i] = n.w[i] = n.flow[i] = 0;
  for (int i = 0; i < n.count; ++i) {
    const auto at = static_cast<std::size_t>(i);
    n.y[i] = narrow(clamp(ys[at] - basin_.level, min(n.bed[i], 0) - limits::kWaveHeight, n.bed[i]));
    if (!flows.empty() && n.y[i] < n.bed[i]) n.flow[i] = narrow(cap(flows[at], step_.top_speed));
    if (i > 0) n.w[i - 1] = (n.flow[i - 1] + n.flow[i]) / 2;
  }
  disturb();
}

double Flow::pour(double index, double area, double spread) {
  const double moved = pour_into(nodes(), floor_within(index + 0.5, 0, nodes().count - 1), area, spread);
  if (std::abs(moved) > kTrickle * kTick) disturb();
  return moved;
}

void Flow::calm() {
  Surface::calm();
  const Nodes& n = nodes();
  for (int i = n.begin(); i < n.end(); ++i) {
    const bool sea = n.bed[floor_within(i, 0, n.count - 1)] > 0;
    n.y[i] = sea ? 0 : n.bed[i];
    n.flow[i] = narrow(basin_.through);
    n.w[i] = i + 1 < n.end() ? n.flow[i] : 0;
    swell_[i] = 0;
  }
  ticks_alone_ = 0;
  still_ticks_ = basin_.gravity_x == 0 ? kStillTicks : 0;
}

void Flow::settle() {
  const Nodes& n = nodes();
  level_lakes(n, basin_.rest_slope());
  for (int i = n.begin(); i < n.end(); ++i) n.v[i] = n.w[i] = n.flow[i] = 0;
  displacement().clear();
  forget();
  still_ticks_ = kStillTicks;
}

void Flow::transfer(Archive& archive) {
  Surface::transfer(archive);
  const Nodes& n = nodes();
  archive.floats(n.flow, static_cast<std::size_t>(n.count), -1e9F, 1e9F);
  archive.whole(ticks_alone_, 0, kPatience);
  archive.whole(still_ticks_, 0, kStillTicks);
  if (!archive.reading()) return;
  for (int i = n.begin(); i < n.end(); ++i) archive.require(n.y[i] <= n.bed[i] && n.y[i] > -1e8F && n.u[i] == 0);
  for (int i = 0; i < n.count && remembers(); ++i) archive.require(n.last_u[i] == 0);
  archive.require(holds().empty());
}

SwellRow Flow::swell_row() const {
  Nodes row{grid_.cells, 0, nodes().spacing};
  row.swell = swell_ + nodes().begin();
  row.swell_v = swell_v_ + nodes().begin();
  return {row, sea_.depth(), static_cast<double>(sea_.heading())};
}

/// With no sea to come in from, swell is a slow pressure on the surface, which deep water follows.
void Flow::feel_swell() {
  const Nodes& n = nodes();
  for (int i = 0; i + 1 < n.count && sea_.depth() == 0; ++i) {
    const double depth = max(n.sill[i] - max(n.y[i], n.y[i + 1]), 0);
    n.w[i] -= narrow(basin_.gravity * kTick * (swell_[i + 1] - swell_[i]) / n.spacing * depth / (depth + kSwellShoal));
  }
}

const ModelDef kFlow{layout_of, check_options, make_surface<Flow>};

}  // namespace springwater
