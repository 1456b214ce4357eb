#include "map/transport.hpp"

namespace springwater {
namespace {

constexpr int kPasses = 8;  // over the faces, in which a shortage is handed on. What is left after them is owed.
constexpr double kRounding = 1e-12;  // in an area

/// What a cell will hold, once its area has changed.
Volumes outcome_of(const Site& site) {
  const Cell& cell = *site.cell;
  return cell.layers->makeup.of(cell.area() + cell.stir().arriving + site.inflow - site.outflow);
}

void move(Lake& lake, const Face& face, const Volumes& volumes) {
  lake.site(face.from).cell->layers->makeup.add(volumes * -1);
  if (!face.falls()) lake.site(face.to).cell->layers->makeup.add(volumes);
}

/// The liquid that lies nearest to one, of those that some volumes have.
std::optional<LiquidId> stand_in(const Substances& substances, const Volumes& volumes, LiquidId liquid) {
  const std::size_t rank = substances.rank_of(liquid);
  for (std::size_t apart = 1; apart < substances.count(); ++apart) {
    for (const std::size_t other : {rank + apart, rank - apart}) {
      if (other < substances.count() && volumes[substances.order()[other]] > kRounding)
        return substances.order()[other];
    }
  }
  return {};
}

/// Takes back what a face has drawn from a cell that did not have it. Returns whether there was any.
bool mend(const Substances& substances, Lake& lake, std::size_t index) {
  const Face& face = lake.faces[index];
  Volumes& fluxes = lake.fluxes[index];
  bool mended = false;
  for (const LiquidId liquid : substances.order()) {
    if (std::abs(fluxes[liquid]) <= kRounding || (face.falls() && fluxes[liquid] < 0)) continue;
    const Volumes left = outcome_of(lake.site(fluxes[liquid] > 0 ? face.from : face.to));
    const std::optional<LiquidId> other = left[liquid] < -kRounding ? stand_in(substances, left, liquid) : std::nullopt;
    if (!other) continue;
    const double area = sign_of(fluxes[liquid]) * min(min(-left[liquid], std::abs(fluxes[liquid])), left[*other]);
    Volumes change = Volumes::only(*other, area);
    change[liquid] = -area;
    fluxes += change;
    move(lake, face, change);
    mended = true;
  }
  return mended;
}

}  // namespace

void transport(const Cave& cave, Lake& lake) {
  const std::size_t faces = lake.faces.size();
  for (std::size_t i = 0; i < faces; ++i) move(lake, lake.faces[i], lake.fluxes[i]);
  const auto is_short = [](const Site& site) { return std::ranges::min(outcome_of(site).areas) < -kRounding; };
  bool mended = std::ranges::any_of(lake.sites, is_short);
  for (int pass = 0; pass < kPasses && mended; ++pass) {
    mended = false;
    for (std::size_t i = 0; i < faces; ++i)
      mended = mend(cave.substances, lake, pass % 2 == 0 ? i : faces - 1 - i) || mended;
  }
}

}  // namespace springwater
