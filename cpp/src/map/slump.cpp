// The shallow-water equations cannot overturn, so they would leave needles where real water breaks.
#include "map/slump.hpp"

#include <algorithm>

#include "liquid/roller.hpp"
#include "map/fronts.hpp"
#include "map/strata.hpp"
#include "map/surface.hpp"

namespace springwater {
namespace {

// These are slopes between neighbouring levels.
constexpr double kBreaking = 0.4;  // a gentler one never slumps
constexpr double kSteepest = 0.7;  // that of a low roller, so that the curve through them stays under 45°
constexpr double kBillow = 3;      // columns from one billow to the next
constexpr double kDrawdown = 0.4;  // water dips as it runs onto a step, by this share of its height over the step
constexpr double kThinnestHanging = 0.25;  // tiles; thinner water drips through a grate
constexpr double kSettled = 0.03;          // tiles; the sweeps end once none moves more than this
constexpr int kSweeps = 32;

/// The top cell of the water in a cell's column. Water over a grate stands on the water under it.
Cell& top_of(Cell& cell) {
  Cell* top = &cell;
  while (top->under_grate() && top->full() && top->above().area() > 0) top = &top->above();
  return *top;
}

/// The share of what would slump from a cell that does so in one go. A thick liquid takes its time.
double runniness_of(const Cave& cave, const Cell& cell) { return top_substance(cave, cell).runniness(); }

/// Whether the surface goes down from a cell towards one side.
bool falls_away(const Cave& cave, const Cell& cell, Side side) {
  const Cell* const next = level_with(cave, cell, side);
  return next != nullptr && !next->roofed() && next->level() < cell.level() - kGentleSlope * cell.width();
}

/// Adds to what falls through a face.
void let_fall(Lake& lake, Face& face, const Volumes& volumes) {
  face.flux += volumes.total();
  if (!lake.fluxes.empty()) lake.fluxes[static_cast<std::size_t>(&face - lake.faces.begin())] += volumes;
}

/// Moves water across a face where the surface is too steep. Returns the area that it moved.
double slump_over(Cave& cave, Face& face, Cell& a, Cell& b) {
  const double rise = top_of(b).level() - top_of(a).level();
  if (std::abs(rise) <= (face.steepest > 0 ? face.steepest : kBreaking) * face.run) return 0;
  const Side way = rise > 0 ? opposite(face.side) : face.side;
  const Cell& upstream = rise > 0 ? b : a;
  Cell& high = top_of(rise > 0 ? b : a);
  Cell* low = &top_of(rise > 0 ? a : b);
  if (low->under_grate() && low->full()) low = &low->above();
  const double top = min(high.level(), min(high.roof_at(way), low->roof_at(opposite(way))));
  const double drop = top - max(low->level(), face.sill);
  if (drop <= kGentleSlope * face.run) return 0;
  if (face.steepest == 0) {
    const Range front = front_through(cave, high, *low, way);
    const double size = cave.layout().size;
    const double height = max(front.max - max(front.min, min(face.sill, low->level() + drop)), drop);
    face.steepest = max(
        roller_slope((front.max - top + drop / 2) * size, height * size, kSteepest, high.column / kBillow), kBreaking);
  }
  // What was under the crest when that was found may be the crest by now.
  const bool is_point =
      face.steepest > kSteepest && drop > kSteepest * face.run && falls_away(cave, high, opposite(way));
  const double steepest = (is_point ? kSteepest : face.steepest) * face.run;
  const bool weir = face.sill - upstream.floor > top - face.sill && high.stir().flow * outward(way) > 0;
  // A sheet may be as steep as its bed.
  const double stable_step = max(steepest, weir ? kDrawdown * (top - face.sill) : 0) +
                             (high.contour ? max(high.floor_top() - face.sill, 0) : 0);
  if (drop <= stable_step) return 0;
  const double sinking = (drop - stable_step) * low->width() / (high.width() + low->width());
  const double runniness = runniness_of(cave, high);
  const double moved = runniness * runniness *
                       min(high.area_under(high.level()) - high.area_under(high.level() - sinking),
                           low->area_under(low->level() + drop - stable_step - sinking) - low->area());
  if (moved <= 0) return 0;
  cave.wake(*low);
  low->add(cave.skim(high, moved));
  cave.wake(high).breaking += narrow(moved * (drop - sinking));
  return moved;
}

/// Drains thin films through the grates that they lie on.
void drip(const Cave& cave, Lake& lake) {
  for (Face& face : lake.faces) {
    Cell& upper = *lake.site(face.from).cell;
    if (face.side != kDown || upper.area() <= 0 || upper.level() - upper.floor >= kThinnestHanging || upper.full())
      continue;
    Cell* const lower = face.falls() ? face.onto : upper.below();
    const double moved =
        lower != nullptr ? clamp(lower->room() - (face.falls() ? face.flux : 0), 0, upper.area()) : upper.area();
    if (face.falls() || lower == nullptr) {
      let_fall(lake, face, cave.tap(upper, max(moved * runniness_of(cave, upper), min(moved, film_area(cave, upper)))));
    } else {
      lower->add(cave.tap(upper, moved));
    }
  }
}

/// Water that stands over a brink with none as high behind it falls off at once.
void topple(Cave& cave, Lake& lake) {
  // The cells of one body of water in a column count as one: the top.
  const auto site_of = [&](int index) -> Site& {
    const Cell& top = top_of(*lake.site(index).cell);
    return lake.site(lake.holds(top) ? top.node : index);
  };
  const auto is_brink = [&](const Face& face) {
    const Cell& top = top_of(*lake.site(face.from).cell);
    return face.falls() && face.side != kDown && face.roof >= top.level() && top.roof_at(face.side) >= top.level();
  };
  const auto note_backing = [](Site& site, const Site& other, double sill) {
    if (min(site.cell->level(), other.cell->level()) > sill)
      site.backing = max(site.backing, other.cell->roofed() ? other.head : top_of(*other.cell).level());
  };
  for (const Face& face : lake.faces) {
    Site& from = site_of(face.from);
    if (is_brink(face)) {
      from.backing = max(from.backing, lake.site(face.from).cell->floor_top());
      ++from.brinks;
    } else if (!face.falls() && face.side != kDown) {
      note_backing(from, site_of(face.to), face.sill);
      note_backing(site_of(face.to), from, face.sill);
    }
  }
  for (Face& face : lake.faces) {
    if (!is_brink(face)) continue;
    Site& site = site_of(face.from);
    Cell& top = top_of(*site.cell);
    const double moved =
        top.area_over(max(site.backing + kSteepest * face.run, face.sill)) / std::max(site.brinks--, 1);
    if (moved == 0) continue;
    cave.wake(top);
    const double runniness = runniness_of(cave, top);
    let_fall(lake, face, cave.skim(top, moved * runniness * runniness));
  }
}

}  // namespace

void slump(Cave& cave, Lake& lake) {
  for (const Site& site : lake.sites) site.cell->motion->breaking = 0;
  const std::size_t count = lake.faces.size();
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    double most = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Face& face = lake.faces[sweep % 2 == 0 ? i : count - 1 - i];
      if (!face.falls() && face.side != kDown)
        most = max(most, slump_over(cave, face, *lake.site(face.from).cell, *lake.site(face.to).cell));
    }
    if (most < kSettled) break;
  }
  drip(cave, lake);
  topple(cave, lake);
  drip(cave, lake);
}

}  // namespace springwater
