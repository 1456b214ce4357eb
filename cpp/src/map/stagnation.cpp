#include "map/stagnation.hpp"

namespace springwater {
namespace {

constexpr double kLeastPressure = 1;  // head over its roof, so that it is still full when its lake has fallen a little
constexpr int kMoves = -1;            // as a group: the site is in none
constexpr int kSealed = -1;           // as a mouth: the group has none
constexpr int kSeveral = -2;

int root_of(Lake& lake, int index) {
  while (lake.site(index).group != index) index = lake.site(index).group = lake.site(lake.site(index).group).group;
  return index;
}

/// Groups the cells that are full and still.
void join_still(Lake& lake, double still_speed) {
  int index = 0;
  for (Site& site : lake.sites) {
    const Cell& cell = *site.cell;
    const bool pressed = std::abs(cell.area() - cell.capacity()) < Cell::kBrim && cell.pressure == 0 &&
                         cell.head > cell.roof + kLeastPressure;
    site.group = pressed ? index : kMoves;
    site.mouth = kSealed;
    ++index;
  }
  for (const Face& face : lake.faces) {
    if (!face.falls() && std::abs(face.speed) + face.slip < still_speed) continue;
    lake.site(face.from).group = kMoves;
    if (!face.falls()) lake.site(face.to).group = kMoves;
  }
  for (const Face& face : lake.faces) {
    if (!face.falls() && lake.site(face.from).group != kMoves && lake.site(face.to).group != kMoves)
      lake.site(root_of(lake, face.from)).group = root_of(lake, face.to);
  }
}

}  // namespace

void find_stagnant(Lake& lake, double still_speed) {
  join_still(lake, still_speed);
  for (const Face& face : lake.faces) {
    if (face.falls() || (lake.site(face.from).group == kMoves) == (lake.site(face.to).group == kMoves)) continue;
    const auto [inner, outer] =
        lake.site(face.to).group == kMoves ? std::pair{face.from, face.to} : std::pair{face.to, face.from};
    int& mouth = lake.site(root_of(lake, inner)).mouth;
    mouth = face.side != kDown && (mouth == kSealed || mouth == outer) ? outer : kSeveral;
  }
  for (int index = 0; static_cast<std::size_t>(index) < lake.sites.size(); ++index) {
    if (lake.site(index).group == kMoves || lake.site(root_of(lake, index)).mouth < 0) continue;
    Cell& cell = *lake.site(index).cell;
    cell.stagnant = true;
    cell.calm_ticks = Cell::kCalmTicks;
  }
}

}  // namespace springwater
