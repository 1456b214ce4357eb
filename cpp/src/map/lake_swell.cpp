#include "map/lake_swell.hpp"

#include "map/strata.hpp"
#include "map/surface.hpp"

namespace springwater {
namespace {

constexpr double kUnsheltered = 2;  // tiles in under a roof that have all of it, so that a bridge leaves no calm
constexpr double kSheltered = 8;    // tiles in, where it has died away

}  // namespace

double LakeSwell::find_exposure(const Cave& cave, const Cell& cell) const {
  double inside = cell.roof == cave.sky() ? 0 : kSheltered;
  for (const Side side : {kLeft, kRight}) {
    double distance = 0;
    for (const Cell* at = &cell; at != nullptr && distance < inside; at = along_surface(cave, *at, side)) {
      if (at->roof == cave.sky()) inside = distance;
      distance += at->width();
    }
  }
  const double depth = cell.contour ? cell.mean_depth() : cell.level() - Cave::bed_of(cell);
  const double room = min(depth / 2, cell.roof - cell.level()) * cave.layout().size;
  return clamp((kSheltered - inside) / (kSheltered - kUnsheltered), 0, 1) * min(room / height(), 1) *
         top_substance(cave, cell).runniness();
}

}  // namespace springwater
