// Layered shallow water. In each layer k of a face:
//
//   du_k/dt = -g (M_k,to - M_k,from) / (ρ_k run) - losses,   M_k = pressure + ρ_k height, within that layer
//
// The change of the heads within the tick counts as if it were all of the lake's heaviest liquid, which is stable for
// every lighter one. So a face's mean speed stays linear in the heads, as the solve needs.
#include "map/layer_flow.hpp"

namespace springwater {
namespace {

constexpr double kThinnest = 0.4 * kFilm;  // px; a thinner layer stays where it is
constexpr double kShear = 0.3;             // friction between layers, without unit
constexpr double kLeastContrast = 0.15;    // liquids whose densities differ by less part as fast as if they did not
constexpr double kSafety = 4;              // one over the largest squared Courant number of a wave between layers
constexpr double kMostExchanged = 0.5;     // share of a cell's liquid that may change places through one face
constexpr double kTrace = 1e-9;            // an area
constexpr int kPasses = 4;                 // over the faces, in which a liquid may run on through narrow cells

}  // namespace

// A sheet that clings to its bed loses 3ν / h², as Nusselt found. Its flux goes as h³, of which the mean between two
// depths is taken, or a front would run ahead. In a shaft each wall takes half of Poiseuille's
// 12ν / w².
double viscous_loss(Lake& lake, const Face& face, double thickness, double height, double taper) {
  // At a brink it thins to nothing within half a cell, which draws five times what the critical depth would.
  if (face.falls()) thickness /= face.side != kDown ? 5 : 1;
  if (face.side != kDown) return 3 * thickness / (height * height * (1 + taper) * (1 + taper * taper) / 4);
  Cell& upper = *lake.site(face.from).cell;
  int walls = 0;
  for (const Side side : {kLeft, kRight})
    walls += upper.below() == nullptr || lake.is_open_beside(*upper.below(), side, face.sill) ? 0 : 1;
  return 6 * walls * thickness / (face.area * face.area);
}

const Substance& LayerFlow::ranked(std::size_t rank) const {
  return cave_->substances[cave_->substances.order()[rank]];
}

bool LayerFlow::begin(const Cave& cave, Lake& lake, double gravity) {
  cave_ = &cave;
  lake_ = &lake;
  gravity_ = gravity;
  count_ = cave.substances.count();
  stores_.clear();
  passages_.clear();
  lake.fallen.clear();
  if (!stores_.reserve(lake.sites.size()) || !passages_.allocate(lake.faces.size()) ||
      !lake.fallen.allocate(lake.faces.size()))
    return false;
  std::size_t lowest = count_ - 1;
  for (const Site& site : lake.sites) {
    const Cell& cell = *site.cell;
    stores_.push({strata_in(cave, cell), cell.volumes(), site.level + cell.pressure});
    for (std::size_t rank = 0; rank < lowest; ++rank) {
      if (stores_.back().strata.areas[rank] > kTrace) lowest = rank;
    }
  }
  heaviest_ = ranked(lowest).density;
  for (std::size_t i = 0; i < stores_.size(); ++i) {
    Site& site = lake.sites[i];
    const Store& own = stores_[i];
    if (site.pressed) site.head = mix(own.base, site.head, cave.substances[own.volumes.most()].density / heaviest_);
  }
  return true;
}

void LayerFlow::finish() {
  for (std::size_t i = 0; i < stores_.size(); ++i) {
    Site& site = lake_->sites[i];
    const Store& own = stores_[i];
    site.head = mix(own.base, site.head, heaviest_ / cave_->substances[own.volumes.most()].density);
    if (!site.cell->under_grate() || !site.cell->full()) restack(*cave_, *site.cell);
  }
}

/// By how much each layer is faster than the mean. Null unless the face links two cells side by side.
std::array<float, limits::kLiquids>* LayerFlow::slips_of(const Face& face) const {
  if (face.falls() || face.side == kDown) return nullptr;
  Cell& from = *lake_->site(face.from).cell;
  Cell& to = *lake_->site(face.to).cell;
  return keeps_speed(from, to, face.side) ? &from.layers->slips[face.side] : &to.layers->slips[opposite(face.side)];
}

/// M, less the part that follows the cell's head. A layer that is not at the face is taken at the nearest height there.
double LayerFlow::potential(int site, std::size_t rank, const Face& face) {
  const Store& own = store(site);
  const Site& place = lake_->site(site);
  const double height = min(clamp(own.strata.heights[rank + 1], face.sill, face.lintel), place.level);
  return own.strata.weight_over(height, cave_->substances) + ranked(rank).density * height +
         cave_->substances[kWater].density * place.cell->pressure - heaviest_ * own.base;
}

/// How high each layer of a cell stands in a face. At a grate, the one that touches it has all.
LayerFlow::Ranked LayerFlow::depths_at(int site, const Face& face) {
  const Strata& strata = store(site).strata;
  const double thinnest = kThinnest / cave_->layout().size;
  const Range opening =
      face.side != kDown ? Range{face.sill, face.lintel} : Range{face.sill - 4 * thinnest, face.sill + 4 * thinnest};
  Ranked depths{};
  for (std::size_t rank = 0; rank < count_; ++rank) {
    const double depth = strata.thickness_within(rank, opening);
    depths[rank] = depth > thinnest ? depth : 0;
  }
  return depths;
}

/// Each layer is as thick as it is upstream of the face.
void LayerFlow::share_out(const Face& face, const Ranked& speeds, Passage& passage) {
  const Ranked near = depths_at(face.from, face);
  const Ranked far = face.falls() ? Ranked{} : depths_at(face.to, face);
  Ranked upstream{};
  Ranked either{};
  for (std::size_t rank = 0; rank < count_; ++rank) {
    passage.layers[rank].offered = {near[rank] > 0, far[rank] > 0};
    either[rank] = max(near[rank], far[rank]);
    if (!is_running_down(*lake_, face) && either[rank] > 0)
      passage.layers[rank].taper = min(near[rank], far[rank]) / either[rank];
    upstream[rank] = speeds[rank] == 0 ? either[rank] : speeds[rank] > 0 ? near[rank] : far[rank];
  }
  const auto sum = [](const Ranked& depths) { return Volumes{depths}.total(); };
  Ranked shares = sum(upstream) > 0 ? upstream : either;
  if (sum(shares) == 0) {
    // Only films are there, or liquid that is about to well up.
    Volumes near_by = volumes_under(*lake_->site(face.from).cell);
    if (!face.falls()) near_by += volumes_under(*lake_->site(face.to).cell);
    shares[cave_->substances.rank_of(cave_->substances.top_of(near_by, kTrace))] = 1;
  }
  for (std::size_t rank = 0; rank < count_; ++rank) passage.layers[rank].share = shares[rank] / sum(shares);
}

/// The head that drives each layer besides the difference of the cells' heads, in heights of its own liquid.
LayerFlow::Ranked LayerFlow::drives_at(const Face& face, const Passage& passage) {
  Ranked drives{};
  const Store& from = store(face.from);
  if (face.falls()) {
    const double jet = face.far_head - lake_->site(face.from).cell->pressure;
    const double weight = from.strata.weight_over(jet, cave_->substances) + heaviest_ * (face.far_head - from.base);
    for (std::size_t rank = 0; rank < count_; ++rank)
      drives[rank] = weight / ranked(rank).density + min(lake_->site(face.from).level - jet, 0);
    return drives;
  }
  double parting = 0;
  double mean_parting = 0;
  for (std::size_t rank = count_; rank-- > 0;) {
    const auto boundary = [&](int site) { return clamp(store(site).strata.heights[rank + 1], face.sill, face.lintel); };
    if (rank + 1 < count_)
      parting += max(kLeastContrast - 1 + ranked(rank + 1).density / ranked(rank).density, 0) *
                 (boundary(face.from) - boundary(face.to));
    const auto [share, speed, yield, taper, offered] = passage.layers[rank];
    if (share == 0 && !offered[0] && !offered[1]) continue;
    drives[rank] = (potential(face.from, rank, face) - potential(face.to, rank, face)) / ranked(rank).density + parting;
    mean_parting += share * parting;
  }
  // It only parts them, and leaves the balance of their weights as it is.
  for (double& drive : drives) drive -= mean_parting;
  return drives;
}

/// The squared Courant number of the waves between the layers at a face: c² = g Σ contrast h₁ h₂ / (h₁ + h₂).
double LayerFlow::stiffness_at(const Face& face) {
  double sum = 0;
  for (std::size_t rank = 1; rank < count_; ++rank) {
    Range depths{0, 0};
    double width = 1;
    for (const int site : {face.from, face.to}) {
      const Strata& strata = store(site).strata;
      const double boundary = clamp(strata.heights[rank], face.sill, face.lintel);
      depths = {max(depths.min, boundary - face.sill),
                max(depths.max, min(lake_->site(site).level, face.lintel) - boundary)};
      const Cell& cell = *lake_->site(site).cell;
      width = min(width, max(cell.width_at(boundary), cell.width() / 4));
    }
    const double contrast = max(1 - ranked(rank).density / ranked(rank - 1).density, kLeastContrast);
    if (depths.min > 0 && depths.max > 0) sum += contrast * depths.min * depths.max / (depths.min + depths.max) / width;
  }
  return gravity_ * kTick * kTick * sum / face.run;
}

void LayerFlow::drive(std::size_t index, const Momentum& momentum) {
  Face& face = lake_->faces[index];
  Passage& passage = passages_[index];
  const std::array<float, limits::kLiquids>* const slips = slips_of(face);
  const double size = cave_->layout().size;
  Ranked speeds{};
  for (std::size_t rank = 0; rank < count_; ++rank)
    speeds[rank] = face.speed + (slips != nullptr ? (*slips)[rank] * outward(face.side) : 0);
  share_out(face, speeds, passage);
  const Ranked drives = drives_at(face, passage);

  Ranked kept{};
  double weights = 0;
  double mean_drive = 0;
  double mean_lightness = 0;
  int present = 0;
  for (std::size_t rank = 0; rank < count_; ++rank) {
    Layer& layer = passage.layers[rank];
    if (layer.share == 0 && !layer.offered[0] && !layer.offered[1]) continue;
    ++present;
    const double slip = speeds[rank] - face.speed;
    const double height = max(layer.share * face.area, kThinnest / size);
    const double shear = kShear * std::abs(slip) / max(height, face.run);
    const double loss =
        momentum.loss + viscous_loss(*lake_, face, ranked(rank).thickness / (size * size), height, layer.taper);
    kept[rank] = 1 / (1 + kTick * (momentum.carry + shear + loss));
    layer.speed =
        (speeds[rank] + kTick * (momentum.carry * (momentum.upstream + slip) + shear * face.speed)) * kept[rank];
    weights += layer.share * kept[rank];
    mean_drive += layer.share * kept[rank] * drives[rank];
    mean_lightness += layer.share * kept[rank] * heaviest_ / ranked(rank).density;
  }
  // Where a wave between the layers would cross a cell within a tick, they are given more inertia against each other.
  const double freedom = slips != nullptr && present > 1 ? 1 / max(kSafety * stiffness_at(face), 1) : 1;
  face.speed = face.yield = 0;
  for (std::size_t rank = 0; rank < count_; ++rank) {
    Layer& layer = passage.layers[rank];
    const double yield = gravity_ * kTick * kept[rank] / (face.run * face.stretch);
    layer.speed += yield * mix(mean_drive / weights, drives[rank], freedom);
    layer.yield = yield * mix(mean_lightness / weights, heaviest_ / ranked(rank).density, freedom);
    face.speed += layer.share * layer.speed;
    face.yield += layer.share * layer.yield;
  }
}

/// Splits the layers' fluxes into the face's own flux, and an exchange that moves as much each way.
void LayerFlow::plan(Face& face, Passage& passage) {
  const double heads = lake_->site(face.from).head - (face.falls() ? face.far_head : lake_->site(face.to).head);
  const double mean = face.speed + face.yield * heads;
  std::array<float, limits::kLiquids>* const slips = slips_of(face);
  Volumes shares;
  for (std::size_t rank = 0; rank < count_; ++rank) {
    const Layer& layer = passage.layers[rank];
    const LiquidId liquid = cave_->substances.order()[rank];
    const double speed = layer.speed + layer.yield * heads;
    if (layer.offered[speed > 0 ? 0 : 1])
      (speed > 0 ? passage.forth : passage.back)[liquid] = kTick * face.area * layer.share * std::abs(speed);
    shares[liquid] = layer.share;
    if (slips == nullptr) continue;
    const double slip = layer.offered[0] || layer.offered[1] ? cap(speed - mean, limits::kBodySpeed) : 0;
    (*slips)[rank] = narrow(slip * outward(face.side));
    if (layer.share > 0 && layer.offered[speed > 0 ? 0 : 1]) face.slip = max(face.slip, std::abs(slip));
  }
  const Volumes& along = face.flux > 0 ? passage.forth : passage.back;
  passage.pending = along.total() > 0 ? along * (std::abs(face.flux) / along.total()) : shares * std::abs(face.flux);
}

/// Moves what the giver has of a face's flux. With `any_liquid`, the nearest layers stand in for one that has run out.
/// Returns whether any is still to go.
bool LayerFlow::hand_on(std::size_t index, bool any_liquid) {
  const Face& face = lake_->faces[index];
  Volumes& pending = passages_[index].pending;
  if (pending.total() == 0) return false;
  Volumes& giver = store(face.flux > 0 ? face.from : face.to).volumes;
  Volumes& taker = face.falls() ? lake_->fallen[index] : store(face.flux > 0 ? face.to : face.from).volumes;
  const std::span<const LiquidId> order = cave_->substances.order();
  for (std::size_t apart = 0; apart < (any_liquid ? count_ : 1); ++apart) {
    for (std::size_t rank = 0; rank < count_; ++rank) {
      for (const std::size_t other : {rank + apart, rank - apart}) {
        if (other >= count_) continue;
        const double moved = clamp(giver[order[other]], 0, pending[order[rank]]);
        pending[order[rank]] -= moved;
        giver[order[other]] -= moved;
        taker[order[other]] += moved;
      }
    }
  }
  return pending.total() > 0;
}

void LayerFlow::exchange(const Face& face, const Passage& passage) {
  const double forth = passage.forth.total();
  const double back = passage.back.total();
  if (face.falls() || face.side == kDown || forth == 0 || back == 0) return;
  Volumes& from = store(face.from).volumes;
  Volumes& to = store(face.to).volumes;
  double area = min(forth, back);
  for (const LiquidId liquid : cave_->substances.order()) {
    if (passage.forth[liquid] > 0) area = clamp(kMostExchanged * from[liquid] * forth / passage.forth[liquid], 0, area);
    if (passage.back[liquid] > 0) area = clamp(kMostExchanged * to[liquid] * back / passage.back[liquid], 0, area);
  }
  Volumes moved = passage.forth * (area / forth);
  moved -= passage.back * (area / back);
  from -= moved;
  to += moved;
}

void LayerFlow::carry() {
  const std::size_t faces = passages_.size();
  for (std::size_t i = 0; i < faces; ++i) plan(lake_->faces[i], passages_[i]);
  for (const bool any_liquid : {false, true}) {
    bool pending = true;
    for (int pass = 0; pass < kPasses && pending; ++pass) {
      pending = false;
      for (std::size_t i = 0; i < faces; ++i)
        pending = hand_on(pass % 2 == 0 ? i : faces - 1 - i, any_liquid) || pending;
    }
  }
  for (std::size_t i = 0; i < faces; ++i) {
    const Face& face = lake_->faces[i];
    const Volumes& owed = passages_[i].pending;
    if (owed.total() > 0) {
      store(face.flux > 0 ? face.from : face.to).volumes -= owed;
      (face.falls() ? lake_->fallen[i] : store(face.flux > 0 ? face.to : face.from).volumes) += owed;
    }
    exchange(face, passages_[i]);
  }
  for (std::size_t i = 0; i < stores_.size(); ++i) lake_->sites[i].cell->layers->makeup = Makeup(stores_[i].volumes);
}

}  // namespace springwater
