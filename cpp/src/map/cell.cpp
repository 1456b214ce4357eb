#include "map/cell.hpp"

#include "base/make.hpp"

namespace springwater {

bool Cell::shape(const Gap& gap, float low, float high, bool layered) {
  if (layered) layers = make_nothrow<Layers>();
  if (layered && !layers) return false;
  floor = low;
  ceiling = high;
  roof = narrow(gap.heights().max);
  if (gap.is_plain()) return true;
  contour = make_nothrow<Contour>();
  if (!contour || !contour->sections.append_all(gap.sections())) return false;
  contour->base = gap.area_under(low);
  contour->capacity = gap.area_under(high) - contour->base;
  contour->level = low;
  contour->floor_top = narrow(gap.clear_heights().min);
  return true;
}

bool Cell::is_sheer_at(Side side) const {
  if (!contour || sill(side) - floor <= kShortFall) return false;
  const Section* const first = &end(side);
  return is_sheer(*first, first[side == kLeft ? 1 : -1]);
}

}  // namespace springwater
