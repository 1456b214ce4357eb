// y'' = c² y_xx + ν y'_xx - k y - γ y'
#include "map/ripples.hpp"

#include "map/strata.hpp"
#include "map/surface.hpp"
#include "pool/craters.hpp"
#include "pool/tank/spring_constants.hpp"

namespace springwater {
namespace {

// On small tiles the waves are slowed, so that a tick takes six inner steps or so.
constexpr double kFastestWave = 200;  // spacings a second
constexpr double kThickest = 30;      // the largest viscosity, in spacings² a second
constexpr double kSoftest = 1;        // 1/s²; with less, a heap would stay for good

constexpr double kRoom = 0.8;           // share of the way to the floor or the roof that a ripple may go
constexpr double kSteepestCrest = 0.6;  // tiles by which a crest may stand over its higher neighbour
constexpr float kFlat = 0.01F;          // px
constexpr float kStill = 0.1F;          // px/s
constexpr float kNothing = 1e-6F;       // px/s; smaller numbers end as denormals, which are slow
constexpr double kFoamKept = 1 - 0.6 * kTick;
constexpr double kFoamPopped = 0.1 * kTick;
constexpr double kBreakerFoam = 2;      // foam for each tile² that slumps
constexpr double kThickDamping = 5;     // 1/s, that the thickest liquid has besides
constexpr double kFullDrip = 40;        // px/s; water that is already sinking as fast takes no more from a drop
constexpr double kSplashReach = 3;      // radii
constexpr double kNarrowestHeap = 2.5;  // spacings each side
constexpr int kFarthest = 64;           // cells each side that a disturbance reaches

/// The cells of one column whose surfaces join have the same springs. The one with most water steps them.
const Cell& leader_of(const Cave& cave, const Cell& cell) {
  const Cell* leader = &cell;
  for (const Side side : {kLeft, kRight}) {
    for (const Cell* at = &cell; at != nullptr && at->edge(side) != (side == kLeft ? 0 : 1);) {
      at = along_surface(cave, *at, side);
      if (at != nullptr && std::pair{at->area(), at} > std::pair{leader->area(), leader}) leader = at;
    }
  }
  return *leader;
}

/// The leader of the next column along a surface.
const Cell* next_leader(const Cave& cave, const Cell& cell, Side side) {
  const Cell* next = along_surface(cave, cell, side);
  while (next != nullptr && next->column == cell.column) next = along_surface(cave, *next, side);
  return next != nullptr && next->contour ? &leader_of(cave, *next) : next;
}

/// px to which a ripple may rise before it would stand as a needle over both its neighbours.
double tallest_crest(const Cave& cave, const Cell& cell) {
  double highest = Cave::bed_of(cell);
  for (const Side side : {kLeft, kRight}) {
    const int column = cell.column + static_cast<int>(outward(side));
    if (!cave.spans(column)) return limits::kWaveHeight;
    const Cell* const open = level_with(cave, cell, side);
    if (open == nullptr) return limits::kWaveHeight;
    const Cell& other =
        open->column == column ? *open : cave.surface_of(cave.nearest_cell({column + 0.5, cell.level()}));
    highest = max(highest, other.level() - (other.stir().dip[1] + other.stir().dip[2]) / (2 * cave.layout().size));
  }
  return max(highest + kSteepestCrest - cell.level(), 0) * cave.layout().size;
}

/// Keeps the ripples within the water's depth and under its roof.
void confine(const Cave& cave, Cell& cell) {
  const double slope = (cell.floor_top() - cell.floor) / 2;
  const double depth = max(cell.level() - Cave::bed_of(cell) - slope, cell.mean_depth()) * cave.layout().size * kRoom;
  const double air = (cell.roof - cell.level()) * cave.layout().size * kRoom;
  const F4 dip = load(cell.motion->dip.data());
  const double crest = largest(-dip) > 1 ? tallest_crest(cave, cell) : 1;
  const F4 within = min(max(dip, splat(narrow(-min(min(air, 2 * depth), crest)))), splat(narrow(min(depth, 2 * air))));
  const F4 speed = load(cell.motion->dip_speed.data());
  const bool spent = largest(max(abs(within), abs(speed))) < kNothing;
  store(cell.motion->dip.data(), spent ? F4{} : within);
  store(cell.motion->dip_speed.data(), spent ? F4{} : within == dip ? speed : F4{});
}

/// A thick liquid's ripples die sooner, and it keeps no foam.
void smother(const Cave& cave, Cell& cell) {
  const double runniness = top_substance(cave, cell).runniness();
  const double kept = 1 / (1 + kThickDamping * (1 - runniness) * kTick);
  Stir& stir = *cell.motion;
  store(stir.dip_speed.data(), load(stir.dip_speed.data()) * narrow(kept));
  stir.foam = narrow(min(stir.foam, runniness));
}

void carry_foam(const Cave& cave, const Site& site) {
  Stir& stir = *site.cell->motion;
  const Side back = stir.flow > 0 ? kLeft : kRight;
  const Cell* const upstream =
      site.along[back] != nullptr || !site.cell->contour ? site.along[back] : along_ground(cave, *site.cell, back);
  const double carried =
      mix(stir.foam, upstream != nullptr ? upstream->stir().foam : 0, min(std::abs(stir.flow) * kTick, 1));
  stir.foam = narrow(clamp(carried * kFoamKept - kFoamPopped + kBreakerFoam * stir.breaking, 0, 1));
}

/// A dip with a raised rim, that sums to zero. `r` is in radii.
double wavelet(double r) {
  const double bell = max(1 - r * r / (kSplashReach * kSplashReach), 0);
  return (1 - r * r) * bell * bell * bell;
}

/// Calls `visit(cell)` along a surface, out to `reach` tiles each side of `across`.
template <typename Visit>
void walk(Cave& cave, Cell& middle, double across, double reach, Visit visit) {
  visit(middle);
  for (const Side side : {kLeft, kRight}) {
    const auto is_last = [&](const Cell& cell) { return cell.edge(side) == (side == kLeft ? 0 : 1); };
    Cell* cell = &middle;
    for (int steps = 0;
         steps < kFarthest && (!is_last(*cell) || (cell->column + 0.5 - across) * outward(side) + 0.5 < reach);
         ++steps) {
      cell = along_surface(cave, *cell, side);
      if (cell == nullptr) break;
      visit(*cell);
    }
  }
}

}  // namespace

void Ripples::tune(const Options& options, double tile_size) {
  spacing_ = tile_size / Stir::kNodes;
  Options springs = options;
  springs.wave_speed = min(options.wave_speed, kFastestWave * spacing_);
  springs.viscosity = min(options.viscosity, kThickest * spacing_ * spacing_);
  springs.stiffness = max(options.stiffness, kSoftest);
  substeps_ = tune_springs(springs, spacing_, 1, coefficients_).substeps;
}

void Ripples::step_springs(Lake& lake) const {
  const auto [step, pull, viscous, restore, keep, rest_length] = coefficients_;
  const auto tension = [&](const Cell& cell) {
    return load(cell.stir().dip.data()) * pull + load(cell.stir().dip_speed.data()) * viscous;
  };
  for (Site& site : lake.sites) {
    if (site.leader != site.cell) continue;
    const auto [left, right] = site.along;
    const F4 own = tension(*site.cell);
    // A wall reflects: the node beyond it mirrors the last one.
    const F4 before = shuffle<3, 4, 5, 6>(left != nullptr ? tension(*left) : splat(own[0]), own);
    const F4 after = shuffle<1, 2, 3, 4>(own, right != nullptr ? tension(*right) : splat(own[3]));
    store(site.pull.data(), before + after - own - own - load(site.cell->motion->dip.data()) * restore);
  }
  for (const Site& site : lake.sites) {
    if (site.leader != site.cell) continue;
    Stir& stir = *site.cell->motion;
    const F4 speed = (load(stir.dip_speed.data()) + load(site.pull.data())) * keep;
    store(stir.dip_speed.data(), speed);
    store(stir.dip.data(), load(stir.dip.data()) + speed * step);
  }
}

void Ripples::step(const Cave& cave, Lake& lake) const {
  const auto shows = [](const Site& site) {
    const Stir& stir = *site.cell->motion;
    return stir.foam > 0 || stir.breaking > 0 ||
           largest(max(abs(load(stir.dip.data())) * (kStill / kFlat), abs(load(stir.dip_speed.data())))) > kStill;
  };
  const bool any = std::ranges::any_of(lake.sites, shows);
  for (Site& site : lake.sites) {
    Cell& cell = *site.cell;
    Stir& stir = *cell.motion;
    stir.crowd = std::exchange(stir.cover, 0.0F);
    site.ripples = any && has_surface(cave, cell);
    if (site.ripples) {
      site.leader = cell.contour ? &leader_of(cave, cell) : &cell;
      site.along = {next_leader(cave, cell, kLeft), next_leader(cave, cell, kRight)};
    } else {
      stir.dip = stir.dip_speed = {};
      stir.foam = 0;
    }
  }
  if (!any) return;
  for (int i = 0; i < substeps_; ++i) step_springs(lake);
  const bool may_be_thick = cave.substances.any_viscous();
  for (const Site& site : lake.sites) {
    if (site.leader == site.cell) confine(cave, *site.cell);
    if (site.ripples) carry_foam(cave, site);
    if (site.ripples && may_be_thick) smother(cave, *site.cell);
  }
  for (const Site& site : lake.sites) {
    if (!site.ripples || site.leader == site.cell) continue;
    site.cell->motion->dip = site.leader->stir().dip;
    site.cell->motion->dip_speed = site.leader->stir().dip_speed;
  }
}

void Ripples::take(Cave& cave, Cell& cell, double across, const Disturbance& disturbance) const {
  using Kind = Disturbance::Kind;
  const auto& [kind, place, given_radius, given_amount, cover] = disturbance;
  if (given_amount == 0 || !has_surface(cave, cell)) return;
  const double size = cave.layout().size;
  const double sinking = cell.stir().dip_speed[static_cast<std::size_t>(
      floor_within((across - cell.column) * Stir::kNodes, 0, Stir::kNodes - 1))];
  if (kind == Kind::drip && sinking > kFullDrip) return;
  double radius = given_radius;
  double amount = kind == Kind::heap ? given_amount : cap(given_amount, limits::kSplashSpeed);
  if (kind == Kind::strike) {
    const Strike crater = calm_crater_of({0, amount, radius}, spacing_, Impact::crater);
    radius = crater.radius;
    amount = sign_of(amount) * max(crater.speed - max(sign_of(amount) * sinking, 0), 0);
  }
  amount *= top_substance(cave, cell).runniness();
  radius = clamp(radius, spacing_ * (kind == Kind::heap ? kNarrowestHeap : kNarrowestSplash), 1e9);

  const double reach = kind == Kind::heap || kind == Kind::froth ? radius : kSplashReach * radius;
  walk(cave, cell, across, reach / size, [&](Cell& each) {
    Stir& stir = cave.stir(each);
    for (std::size_t node = 0; node < Stir::kNodes; ++node) {
      const double r = ((each.column - across) * size + (static_cast<double>(node) + 0.5) * spacing_) / radius;
      const double tent = max(1 - std::abs(r), 0);
      if (kind == Kind::froth) {
        stir.foam = narrow(clamp(stir.foam + amount * max(1 - r * r, 0) / Stir::kNodes, stir.foam, 1));
      } else if (kind == Kind::heap) {
        // Bodies may overlap. Summed in full, a pile of them would shake the water it floats on for ever.
        stir.dip[node] =
            narrow(cap(stir.dip[node] - amount * tent / (radius * max(stir.crowd, 1)), limits::kWaveHeight));
        stir.cover += narrow(cover * tent / (radius * Stir::kNodes));
      } else {
        stir.dip_speed[node] = narrow(cap(stir.dip_speed[node] + amount * wavelet(r), 2 * limits::kSplashSpeed));
      }
    }
  });
}

}  // namespace springwater
