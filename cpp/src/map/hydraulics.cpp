// Shallow water on a graph of cells, implicit in the heads η, after Casulli:
//
//   u' (1 + carry + loss) = u + carry u_upstream - g dt (η'_to - η'_from) / run
//   volume(η') = volume - dt Σ area u'
//
// A cell with a free surface has η = level + pressure. A full one keeps its volume, and its head is whatever that
// takes. Volumes and openings are those of the true ground. The new volumes come from the fluxes, so their sum is exact
// however rough the solve.
#include "map/hydraulics.hpp"

#include <algorithm>

#include "map/pockets.hpp"
#include "map/slump.hpp"

namespace springwater {
namespace {

constexpr double kGive = 1e-8;     // depth that a full cell takes for each tile of head; a sealed lake has no other
constexpr double kTie = 1e-6;      // tiles of head, within which a cell is left as full or as free as it was taken
constexpr double kThinnest = 1.5;  // px; a thinner sheet carries as much as this, or a weir would trickle for minutes
constexpr double kThinnestSheet = 1e-4;  // px; on a slope it needs no such help, and would flicker with it
constexpr double kRoughness = 0.3;       // px; a thinner sheet has the friction of this depth
constexpr double kLeastDamping = 0.05;   // 1/s; nothing else would ever stop an eddy round an island
constexpr double kRunningFroude = 0.25;  // speed over √(g depth), at which half of the damping is left
constexpr double kFastest = 5000;        // px/s
constexpr double kCritical = 2. / 3;     // the depth of water at a brink, as a share of its energy head
constexpr Range kRelease{0.125,
                         1};      // depth that leaves an overfull cell in a tick; between these, that least share of it
constexpr double kWelling = 0.5;  // depth that comes up through a grate in the tick in which the water reaches it
constexpr double kMostDeepening = 1.5;
constexpr double kShallowestBore = 0.4;  // the depth of a bore that keeps its momentum exactly
constexpr int kGentleLimits = 2;         // passes in which a cell may pass on what comes in
constexpr int kLimits = 8;

/// What a cell has to keep in this tick, of water that was forced into it.
double held(const Cell& cell) {
  const double excess = cell.area() - cell.capacity();
  return max(excess - clamp(excess * kRelease.min, kRelease.min, kRelease.max), 0);
}

/// The mean speed at which water comes into a cell, towards one of its sides.
double approach(const Site& site, Side side) {
  const Side back = opposite(side);
  const double area = max(site.area[back], site.cell->mean_depth());
  return side == kDown || area <= 0 ? 0 : max(site.discharge[back] * outward(side), 0) / area;
}

/// The thickness that a cell's water has as a sheet over its whole floor, once this tick's flow at `speed` has passed.
/// Taken from before the tick, it would flicker in a cell that the water crosses within one.
double sheet_depth(const Cell& cell, double speed) {
  return (max(cell.area(), 0) + cell.stir().inflow) / (cell.width() + std::abs(speed) * kTick);
}

/// Sets the area of a face from the water upstream. Over a brink, and up a step, it is no more than the critical depth.
void find_area(Lake& lake, Face& face, const Hydraulics& hydraulics) {
  const Site& from = lake.site(face.from);
  face.speed = cap(face.speed, kFastest * hydraulics.pixel);
  if (face.side == kDown) {
    face.area = from.cell->width_at(face.sill);
    face.far_head = face.sill + from.cell->pressure;
    return;
  }
  const Site& to = face.falls() ? from : lake.site(face.to);
  const bool forward = face.speed == 0  ? from.level >= to.level
                       : face.speed > 0 ? from.level > face.sill
                                        : to.level <= face.sill;
  const Site& up = forward ? from : to;
  const Site& down = forward ? to : from;
  const double speed = max(up.cell->stir().flow * outward(face.side) * (forward ? 1 : -1), 0);
  const double critical =
      kCritical * (up.head - up.cell->pressure - face.sill + speed * speed / (2 * hydraulics.gravity));
  double height = min(up.level, face.lintel) - face.sill;
  // On a slope, the level is that of a wedge at the cell's low end. Water that runs lies as a sheet instead.
  const bool slopes = up.cell->floor_top() > face.sill;
  const double backed = face.falls() ? 0 : down.level - face.sill;
  if (slopes)
    height = min(height, max(max(sheet_depth(*up.cell, face.speed), up.level - up.cell->floor_top()), backed));
  if (face.falls()) {
    // Water that shoots over the brink faster than its waves, as from where a stream lands, keeps its whole depth.
    const double shooting = face.speed * face.speed / hydraulics.gravity - (1 - kCritical) * height;
    height = clamp(max(critical, shooting), 0, height);
    // The pressure in a jet is that of the air, so it runs out as from its middle.
    face.far_head = face.sill + height - clamp(critical - height, 0, height / 2) + from.cell->pressure;
  } else if (up.cell->floor < face.sill || backed < 0) {
    height = min(height, max(critical, backed));
  }
  const double least =
      slopes && backed <= 0 ? kThinnestSheet * hydraulics.pixel : min(kThinnest * hydraulics.pixel, 0.25);
  face.area = min(max(height, least), face.lintel - face.sill);
}

void note_discharge(Lake& lake, const Face& face) {
  if (face.side == kDown) return;
  const auto note = [&](Site& site, Side side) {
    site.discharge[side] += face.area * face.speed * outward(face.side);
    site.area[side] += face.area;
  };
  note(lake.site(face.from), face.side);
  if (!face.falls()) note(lake.site(face.to), opposite(face.side));
}

void note_air(Lake& lake, const Face& face) {
  Site& from = lake.site(face.from);
  if (face.falls() || (face.side != kDown && lake.site(face.to).level < face.lintel)) from.airtight = false;
  if (!face.falls() && face.side != kDown && from.level < face.lintel) lake.site(face.to).airtight = false;
}

/// Speeds are horizontal, so a sheet on a slope has its stretch times their energy.
void find_stretch(Lake& lake, Face& face) {
  if (face.falls() || face.side == kDown) return;
  Site& from = lake.site(face.from);
  Site& to = lake.site(face.to);
  if (!from.cell->contour && !to.cell->contour) return;
  const auto steepness = [](const Cell& cell) { return (cell.floor_top() - cell.floor) / cell.width(); };
  const double slope =
      min(std::abs(from.level - to.level) / face.run, (steepness(*from.cell) + steepness(*to.cell)) / 2);
  face.stretch = from.stretch[face.side] = to.stretch[opposite(face.side)] = 1 + slope * slope;
}

/// Water that speeds up keeps its energy, and water that slows down its momentum.
Momentum momentum_at(Lake& lake, const Face& face, const Hydraulics& hydraulics) {
  const bool forward = face.falls() || face.speed >= 0;
  const Site& up = lake.site(forward ? face.from : face.to);
  const double speed = std::abs(face.speed);
  const Side way = forward || face.side == kDown ? face.side : opposite(face.side);
  double upstream = approach(up, way);
  // It turns down a steeper slope with the speed that it has.
  if (face.stretch > 1) upstream *= std::sqrt(min(up.stretch[opposite(way)] / face.stretch, 1));
  double carry = (speed + upstream) / 2;
  double deepening = 1;
  if (upstream > speed && !face.falls()) {
    const double behind = min(up.level, face.lintel) - face.sill;
    const double ahead = min(lake.site(forward ? face.to : face.from).level, face.lintel) - face.sill;
    const double depth = max((behind + ahead) / 2, face.area / 2);
    const double inflow = upstream * max(behind, 0);
    // The momentum is that of the depth at the end of the tick, of which what has come in is a part.
    const double rise = (lake.site(face.from).cell->stir().rise + lake.site(face.to).cell->stir().rise) / 2;
    // A thin sheet crosses its cells within a tick, and would flicker with that.
    const bool is_pond = face.side != kDown && up.level > up.cell->floor_top() && depth > kShallowestBore;
    const double next = is_pond ? depth + clamp(rise, 0, depth / 2) : depth;
    const double stayed = !is_pond ? depth : max(next - inflow * kTick / face.run, next / kMostDeepening);
    carry = inflow / stayed;
    deepening = next / stayed;
  }
  // The damping is that of waves. Water that runs nearly as fast as they do has only the friction of its bed.
  const double running = speed * speed / (kRunningFroude * kRunningFroude * hydraulics.gravity * face.area);
  const double friction = hydraulics.friction * speed * face.stretch / max(face.area, kRoughness * hydraulics.pixel);
  const double loss = max(hydraulics.damping / (1 + running), kLeastDamping) + friction;
  return {forward ? upstream : -upstream, carry / face.run, loss, deepening};
}

double taper_at(Lake& lake, const Face& face) {
  if (is_running_down(lake, face)) return 1;
  const double shallower = min(lake.site(face.from).level, lake.site(face.to).level);
  return min((shallower - face.sill) / face.area, 1);
}

/// Leaves the speed that a face of one liquid would have between equal heads.
void drive(Lake& lake, Face& face, const Momentum& momentum, const Hydraulics& hydraulics) {
  const auto [upstream, carry, loss, deepening] = momentum;
  const double viscous =
      hydraulics.thickness > 0 ? viscous_loss(lake, face, hydraulics.thickness, face.area, taper_at(lake, face)) : 0;
  const double kept = 1 / (1 + kTick * (carry + loss + viscous));
  face.speed = (face.speed + kTick * carry * upstream) * kept;
  face.yield = hydraulics.gravity * kTick * kept * deepening / (face.run * face.stretch);
}

double speed_of(Lake& lake, const Face& face) {
  return face.speed +
         face.yield * (lake.site(face.from).head - (face.falls() ? face.far_head : lake.site(face.to).head));
}

/// The mean width of a cell between its level and another.
double storage_towards(const Site& site, double level) {
  const Cell& cell = *site.cell;
  level = clamp(level, cell.floor, cell.ceiling);
  if (std::abs(level - site.level) < kTie) return cell.width_at(site.level);
  return max((cell.area_under(level) - clamp(cell.area(), 0, cell.capacity())) / (level - site.level), Cell::kBrim);
}

void sum_fluxes(Lake& lake) {
  for (Site& site : lake.sites) site.inflow = site.outflow = 0;
  for (const Face& face : lake.faces) {
    Site& from = lake.site(face.from);
    (face.flux > 0 ? from.outflow : from.inflow) += std::abs(face.flux);
    if (face.falls()) continue;
    Site& to = lake.site(face.to);
    (face.flux > 0 ? to.inflow : to.outflow) += std::abs(face.flux);
  }
}

/// A shaped cell's volume is taken as linear in its level, as far as the present heads would move that.
void find_storage(Lake& lake) {
  if (std::ranges::none_of(lake.sites, [](const Site& site) { return site.cell->contour != nullptr; })) return;
  for (Face& face : lake.faces) face.flux = kTick * face.area * speed_of(lake, face);
  sum_fluxes(lake);
  for (Site& site : lake.sites) {
    const Cell& cell = *site.cell;
    if (cell.contour && !site.pressed)
      site.storage = storage_towards(site, cell.level_of(cell.area() + site.inflow - site.outflow));
  }
}

/// The water that the solve takes a cell to hold, at its head.
double volume_of(const Site& site) {
  const Cell& cell = *site.cell;
  const double level = site.head - cell.pressure;
  return site.pressed ? cell.capacity() + kGive * (level - cell.ceiling)
                      : clamp(cell.area(), 0, cell.capacity()) + site.storage * (level - site.level);
}

/// One of Newton's steps. Returns whether each cell is as full or as free as it was taken to be.
bool solve_heads(Lake& lake, Network& network) {
  network.clear();
  for (const Site& site : lake.sites)
    network.add_node(site.pressed ? kGive : site.storage,
                     max(site.cell->area(), 0) - held(*site.cell) - volume_of(site));
  for (const Face& face : lake.faces) {
    const double flux = kTick * face.area * speed_of(lake, face);
    const double conductance = kTick * face.area * face.yield;
    network.add_source(face.from, -flux);
    if (face.falls()) {
      network.add_storage(face.from, conductance);
    } else {
      network.add_source(face.to, flux);
      network.link(face.from, face.to, conductance);
    }
  }
  network.solve();
  bool settled = true;
  int index = 0;
  for (Site& site : lake.sites) {
    site.head += network.value(index++);
    const Cell& cell = *site.cell;
    const double level = site.head - cell.pressure;
    const double over = site.pressed ? level - cell.ceiling : (volume_of(site) - cell.capacity()) / site.storage;
    if (site.pressed ? over > -kTie || site.airtight : over < kTie || !site.may_press) continue;
    site.pressed = !site.pressed;
    if (cell.contour && !site.pressed) site.storage = storage_towards(site, cell.full() ? level : cell.ceiling);
    settled = false;
  }
  return settled;
}

/// Lets no cell give more than it has. What is still missing after that, it owes until water comes its way.
void limit_fluxes(Lake& lake) {
  sum_fluxes(lake);
  for (int pass = 0; pass < kLimits; ++pass) {
    bool limited = false;
    for (Face& face : lake.faces) {
      const Site& giver = lake.site(face.flux >= 0 ? face.from : face.to);
      const double own = max(giver.cell->area(), 0);
      if (giver.outflow <= own + giver.inflow + Cell::kBrim) continue;
      face.flux *= (pass < kGentleLimits ? own + giver.inflow : own) / giver.outflow;
      limited = true;
    }
    if (!limited) return;
    sum_fluxes(lake);
  }
}

void move_water(Cave& cave, Lake& lake) {
  for (Site& site : lake.sites) {
    site.cell->add(site.inflow - site.outflow);
    site.cell->motion->inflow = narrow(site.inflow);
    site.discharge = site.area = {};
  }
  for (Face& face : lake.faces) {
    face.speed = face.flux / (kTick * face.area);
    *face.kept_speed = narrow(face.speed * outward(face.side));
    note_discharge(lake, face);
  }
  for (const Site& site : lake.sites) {
    Cell& cell = *site.cell;
    if (site.may_press || cell.area() <= cell.capacity()) continue;
    const double welled = min(cell.area() - cell.capacity(), kWelling * cell.width());
    cell.above().add(cave.skim(cell, welled));
    cave.wake(cell.above());
  }
}

void bleed_pockets(Cave& cave, const Lake& lake) {
  const Cell* open = nullptr;
  bool pockets = false;
  for (const Site& site : lake.sites) {
    const Cell& cell = *site.cell;
    pockets = pockets || cell.pressure > 0;
    if (cell.pressure == 0 && !cell.full() && cell.area() > 0 && (open == nullptr || site.level > open->level()))
      open = &cell;
  }
  if (!pockets || open == nullptr) return;
  for (const Site& site : lake.sites) {
    if (site.cell->pressure > 0 && !site.cell->full()) bleed_pocket(cave, *site.cell, *open);
  }
}

/// A head is kept for the lake's weight alone, without the pressure spike of a single tick, which would make its
/// shading flash.
void keep_heads(Lake& lake) {
  double highest = -1e9;
  for (const Site& site : lake.sites) highest = max(highest, site.cell->level() + site.cell->pressure);
  for (const Site& site : lake.sites) {
    Cell& cell = *site.cell;
    const double depth = max(cell.mean_depth(), max(site.area[kLeft], site.area[kRight]));
    cell.head =
        narrow(cell.full() ? clamp(site.head, cell.level() + cell.pressure, highest) : cell.level() + cell.pressure);
    cell.motion->flow = depth > 0 ? narrow((site.discharge[kLeft] + site.discharge[kRight]) / (2 * depth)) : 0;
    cell.motion->rise = narrow(cell.level() - site.level);
  }
}

}  // namespace

void step_water(Cave& cave, Lake& lake, Network& network, LayerFlow* layers, const Hydraulics& hydraulics) {
  if (!network.reserve(lake.sites.size(), lake.faces.size())) return;
  bleed_pockets(cave, lake);
  for (Site& site : lake.sites) {
    const Cell& cell = *site.cell;
    site.pressed = cell.full();
    // One that fills in this tick has no link through its grate yet, and would stop the water dead.
    site.may_press = site.pressed || !cell.under_grate();
    site.airtight = site.pressed && cell.under_grate() && cave.wet(site.cell->above());
    site.head = site.pressed ? max(cell.head, site.level + cell.pressure) : site.level + cell.pressure;
  }
  for (Face& face : lake.faces) {
    find_area(lake, face, hydraulics);
    find_stretch(lake, face);
    note_discharge(lake, face);
    note_air(lake, face);
  }
  if (layers != nullptr && !layers->begin(cave, lake, hydraulics.gravity)) return;
  for (std::size_t i = 0; i < lake.faces.size(); ++i) {
    const Momentum momentum = momentum_at(lake, lake.faces[i], hydraulics);
    layers != nullptr ? layers->drive(i, momentum) : drive(lake, lake.faces[i], momentum, hydraulics);
  }
  find_storage(lake);
  // Cut short, it leaves some cells overfull, and others that keep their water for a tick more.
  for (int solves = 0; solves < limits::kPressureSolves && !solve_heads(lake, network);) ++solves;
  const double fastest = kFastest * hydraulics.pixel;
  for (Face& face : lake.faces) {
    face.flux = kTick * face.area * clamp(speed_of(lake, face), face.falls() ? 0 : -fastest, fastest);
    // More would be thrown back up through the grate, and ring there for ever.
    if (face.side == kDown && face.onto != nullptr) face.flux = min(face.flux, face.onto->room());
  }
  limit_fluxes(lake);
  if (layers != nullptr) layers->carry(network);
  move_water(cave, lake);
  slump(cave, lake);
  if (layers != nullptr) layers->finish();
  keep_heads(lake);
}

}  // namespace springwater
