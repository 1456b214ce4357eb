// Shallow water knows no overturning, and would stand in needles where real water breaks.
#include "tiles/slump.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr double kSteepest = 0.7;  // so that the curve through the levels stays under 45°
constexpr double kDrawdown = 0.4;  // of its height over a step, by which water dips as it runs onto that
constexpr double kSettled = 0.03;
constexpr int kSweeps = 32;

/// Returns the depth that it moved.
double slump_over(Cave& cave, const Face& face, Cell& a, Cell& b) {
  Cell* high = a.level() > b.level() ? &a : &b;
  Cell& low = high == &a ? b : a;
  const double bed = high->floor;
  // The water over a grate stands on that under it.
  while (high->under_grate() && high->full() && high->above().depth > 0) high = &high->above();
  const double top = min(high->level(), low.roof);
  const double drop = top - max(low.level(), face.sill);
  const double stands = face.sill - bed > top - face.sill ? max(kSteepest, kDrawdown * (top - face.sill)) : kSteepest;
  const double moved = min((drop - stands) / 2, min(high->depth, low.capacity() - low.depth));
  if (moved <= 0) return 0;
  cave.wake(*high);
  high->depth -= moved;
  low.depth += moved;
  high->stir.breaking += narrow(moved * (drop - moved));
  return moved;
}

/// Water that stands over a brink with none as high behind it falls off at once.
void topple(Lake& lake) {
  const auto is_brink = [&](const Face& face) {
    return face.falls() && face.side != kDown && face.roof >= lake.site(face.from).cell->level();
  };
  const auto back = [](Site& site, const Site& other, double sill) {
    if (min(site.cell->level(), other.cell->level()) > sill)
      site.backing = max(site.backing, other.cell->roofed() ? other.head : other.cell->level());
  };
  for (const Face& face : lake.faces) {
    Site& from = lake.site(face.from);
    if (is_brink(face)) {
      from.backing = max(from.backing, face.sill);
      ++from.brinks;
    } else if (!face.falls() && face.side != kDown) {
      back(from, lake.site(face.to), face.sill);
      back(lake.site(face.to), from, face.sill);
    }
  }
  for (Face& face : lake.faces) {
    if (!is_brink(face)) continue;
    Site& site = lake.site(face.from);
    const double moved =
        max(site.cell->floor + site.cell->depth - site.backing - kSteepest, 0) / std::max(site.brinks--, 1);
    site.cell->depth -= moved;
    face.flux += moved;
  }
}

}  // namespace

void slump(Cave& cave, Lake& lake) {
  for (const Site& site : lake.sites) site.cell->stir.breaking = 0;
  const std::size_t count = lake.faces.size();
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    double most = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const Face& face = lake.faces[sweep % 2 == 0 ? i : count - 1 - i];
      if (!face.falls() && face.side != kDown)
        most = max(most, slump_over(cave, face, *lake.site(face.from).cell, *lake.site(face.to).cell));
    }
    if (most < kSettled) break;
  }
  topple(lake);
}

}  // namespace springwater
