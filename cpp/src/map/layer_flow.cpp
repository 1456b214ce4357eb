// Layered shallow water. In each layer k of a face:
//
//   du_k/dt = -g (M_k,to - M_k,from) / (ρ_k run) - losses,   M_k = pressure + ρ_k height, within that layer
//
// The change of the heads within the tick counts as if it were all of the lake's heaviest liquid, which is stable for
// every lighter one. So a face's mean speed stays linear in the heads, as the solve needs.
#include "map/layer_flow.hpp"

#include "map/transport.hpp"

namespace springwater {
namespace {

constexpr double kThinnest = 0.4 * kFilm;  // px; a thinner layer stays where it is
constexpr double kShear = 0.3;             // friction between layers, without unit
constexpr double kLeastContrast = 0.15;    // liquids whose densities differ by less part as fast as if they did not
constexpr double kCling = 1;               // px²/s, the viscosity by which a thin layer moves with the others
constexpr double kPlain = 1.5;             // px, the thickness from which a layer is plainly seen to move
constexpr double kTrace = 1e-9;            // an area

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
  lake.fluxes.clear();
  if (!stores_.reserve(lake.sites.size()) || !passages_.allocate(lake.faces.size()) ||
      !lake.fluxes.allocate(lake.faces.size()))
    return false;
  present_ = {};
  for (const Site& site : lake.sites) {
    const Cell& cell = *site.cell;
    stores_.push({strata_in(cave, cell), cave.substances[cell.volumes().most()].density, site.level + cell.pressure});
    for (std::size_t rank = 0; rank < count_; ++rank)
      present_[rank] = present_[rank] || stores_.back().strata.areas[rank] > kTrace;
  }
  lowest_ = highest_ = static_cast<std::size_t>(std::ranges::max_element(present_) - present_.begin());
  for (std::size_t rank = lowest_; rank < count_; ++rank) highest_ = present_[rank] ? rank : highest_;
  heaviest_ = ranked(lowest_).density;
  for (std::size_t i = 0; i < stores_.size(); ++i) {
    Site& site = lake.sites[i];
    const Store& own = stores_[i];
    if (site.pressed) site.head = mix(own.base, site.head, own.density / heaviest_);
  }
  return true;
}

bool LayerFlow::has_thick() const {
  bool any = false;
  for (std::size_t rank = 0; rank < count_; ++rank) any = any || (present_[rank] && ranked(rank).is_thick());
  return any;
}

void LayerFlow::finish() {
  for (std::size_t i = 0; i < stores_.size(); ++i) {
    Site& site = lake_->sites[i];
    const Store& own = stores_[i];
    site.head = mix(own.base, site.head, heaviest_ / own.density);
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
  for (std::size_t rank = 0; rank < count_; ++rank) {
    if (passage.layers[rank].is_there())
      drives[rank] = (potential(face.from, rank, face) - potential(face.to, rank, face)) / ranked(rank).density;
  }
  return drives;
}

/// Liquids of nearly one density would take minutes to find their layers. This drives them apart as if they differed
/// more. It adds nothing to the face's flux, so the balance of their weights stays as it is.
void LayerFlow::part_alike(const Face& face, Passage& passage) {
  Ranked drives{};
  std::optional<std::size_t> over;
  double mean = 0;
  for (std::size_t rank = count_; rank-- > 0;) {
    const Layer& layer = passage.layers[rank];
    if (!layer.is_there()) continue;
    const auto top = [&](int site) { return clamp(store(site).strata.heights[rank + 1], face.sill, face.lintel); };
    if (over) {
      const double lacking = kLeastContrast - (1 - ranked(*over).density / ranked(rank).density);
      drives[rank] =
          drives[*over] + max(lacking, 0) * (top(face.from) - top(face.to)) * ranked(rank).density / heaviest_;
    }
    mean += layer.share * layer.yield * drives[rank] / face.yield;
    over = rank;
  }
  for (std::size_t rank = 0; rank < count_; ++rank)
    passage.layers[rank].speed += passage.layers[rank].yield * (drives[rank] - mean);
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

  const double mean = std::exchange(face.speed, 0);
  face.yield = 0;
  for (std::size_t rank = 0; rank < count_; ++rank) {
    Layer& layer = passage.layers[rank];
    if (!layer.is_there()) continue;
    const double slip = speeds[rank] - mean;
    const double height = max(layer.share * face.area, kThinnest / size);
    const double cling = layer.share < 1 ? kCling / (height * height * size * size) : 0;
    const double shear = kShear * std::abs(slip) / max(height, face.run) + cling;
    const double thickness = ranked(rank).thickness / (size * size);
    const double loss =
        momentum.loss + (thickness > 0 ? viscous_loss(*lake_, face, thickness, height, layer.taper) : 0);
    const double kept = 1 / (1 + kTick * (momentum.carry + shear + loss));
    const double yield = gravity_ * kTick * kept * momentum.deepening / (face.run * face.stretch);
    const double brought = momentum.carry * (momentum.upstream + slip) + shear * mean;
    layer.speed = (speeds[rank] + kTick * brought) * kept + yield * drives[rank];
    layer.yield = yield * heaviest_ / ranked(rank).density;
    face.speed += layer.share * layer.speed;
    face.yield += layer.share * layer.yield;
  }
  if (slips != nullptr) part_alike(face, passage);
}

/// Gives the layers their speeds at the solved heads, so that together they make the face's flux.
void LayerFlow::take_heads(const Face& face, Passage& passage) {
  const double heads = lake_->site(face.from).head - (face.falls() ? face.far_head : lake_->site(face.to).head);
  // The flux may have been limited since.
  const double limited = face.flux / (kTick * face.area) - (face.speed + face.yield * heads);
  for (Layer& layer : passage.layers) layer.speed += layer.yield * (heads + limited / face.yield);
}

LayerFlow::Split LayerFlow::split_at(const Face& face, const Passage& passage, std::size_t rank) const {
  Split split;
  for (std::size_t each = 0; each < count_; ++each) {
    const Layer& layer = passage.layers[each];
    (each < rank ? split.yield_under : split.yield_over) += layer.share * layer.yield;
    if (each < rank) split.flux_under += kTick * face.area * layer.share * layer.speed;
  }
  return split;
}

/// Makes the waves of the boundary under a layer implicit too, or they would blow up in any cell that they cross within
/// a tick. The flux of each face stays as it is.
void LayerFlow::solve_boundary(std::size_t rank, Network& network) {
  // Each boundary feels all the others too.
  const double contrast = 1 - ranked(highest_).density / heaviest_ + kLeastContrast;
  network.clear();
  for (std::size_t i = 0; i < stores_.size(); ++i) {
    const Cell& cell = *lake_->sites[i].cell;
    network.add_node(max(cell.width_at(stores_[i].strata.heights[rank]), cell.width() / 16), 0);
  }
  const auto feels = [&](int site, const Face& face) {
    return Range{face.sill, face.lintel}.holds(store(site).strata.heights[rank]);
  };
  for (std::size_t i = 0; i < passages_.size(); ++i) {
    const Face& face = lake_->faces[i];
    Passage& passage = passages_[i];
    const auto [flux, under, over] = split_at(face, passage, rank);
    network.add_source(face.from, -flux);
    if (!face.falls()) network.add_source(face.to, flux);
    passage.conductance = 0;
    if (face.falls() || face.side == kDown || under == 0 || over == 0) continue;
    passage.conductance = kTick * face.area * under * over / (under + over) * contrast;
    if (feels(face.from, face) && feels(face.to, face)) {
      network.link(face.from, face.to, passage.conductance);
    } else if (feels(face.from, face) || feels(face.to, face)) {
      network.add_storage(feels(face.from, face) ? face.from : face.to, passage.conductance);
    }
  }
  network.solve();
  for (std::size_t i = 0; i < passages_.size(); ++i) {
    const Face& face = lake_->faces[i];
    Passage& passage = passages_[i];
    if (passage.conductance == 0) continue;
    const auto rise = [&](int site) { return feels(site, face) ? network.value(site) : 0; };
    give_way(passage, rank, passage.conductance * (rise(face.from) - rise(face.to)) / (kTick * face.area));
  }
}

/// Adds to the flux of what is under a boundary, as a mean speed over the face. Only the two layers that meet there
/// change, so every other boundary moves as its own solve has found.
void LayerFlow::give_way(Passage& passage, std::size_t rank, double speed) const {
  std::size_t under = rank - 1;
  std::size_t over = rank;
  while (passage.layers[under].share == 0) --under;
  while (passage.layers[over].share == 0) ++over;
  // The boundaries of the liquids that are missing between the two lie here as well.
  const auto boundaries = std::count(present_.begin() + under + 1, present_.begin() + over + 1, true);
  speed /= static_cast<double>(std::max<std::ptrdiff_t>(boundaries, 1));
  passage.layers[under].given_way += speed / passage.layers[under].share;
  passage.layers[over].given_way -= speed / passage.layers[over].share;
}

void LayerFlow::keep_slips(Face& face, const Passage& passage) {
  std::array<float, limits::kLiquids>* const slips = slips_of(face);
  if (slips == nullptr) return;
  const double mean = face.flux / (kTick * face.area);
  for (std::size_t rank = 0; rank < count_; ++rank) {
    const Layer& layer = passage.layers[rank];
    const double slip = layer.offered[0] || layer.offered[1] ? cap(layer.speed - mean, limits::kBodySpeed) : 0;
    // Adding 0 turns -0 into 0, as a snapshot does.
    (*slips)[rank] = narrow(slip * outward(face.side)) + 0.0F;
    // The creep of a film cannot be seen.
    const double seen = min(layer.share * face.area * cave_->layout().size / kPlain, 1);
    if (layer.can_flow()) face.slip = max(face.slip, std::abs(slip) * seen * seen);
  }
}

/// What each liquid moves through a face. A layer that has turned to where it has nothing leaves that to the others.
Volumes LayerFlow::fluxes_of(const Face& face, const Passage& passage) const {
  Volumes fluxes;
  for (std::size_t rank = 0; rank < count_; ++rank) {
    const Layer& layer = passage.layers[rank];
    if (layer.can_flow()) fluxes[cave_->substances.order()[rank]] = kTick * face.area * layer.share * layer.speed;
  }
  // Nothing comes back up a fall.
  if (face.falls() && fluxes.total() > 0) return fluxes * (face.flux / fluxes.total());
  const double rest = face.flux - fluxes.total();
  Volumes weights;
  for (std::size_t rank = 0; rank < count_; ++rank) {
    const Layer& layer = passage.layers[rank];
    weights[cave_->substances.order()[rank]] = layer.share * (layer.offered[rest > 0 ? 0 : 1] ? 1 : kTrace);
  }
  return fluxes += weights * (rest / weights.total());
}

void LayerFlow::carry(Network& network) {
  for (std::size_t i = 0; i < passages_.size(); ++i) take_heads(lake_->faces[i], passages_[i]);
  for (std::size_t rank = lowest_ + 1; rank <= highest_; ++rank) {
    if (present_[rank]) solve_boundary(rank, network);
  }
  for (std::size_t i = 0; i < passages_.size(); ++i) {
    for (Layer& layer : passages_[i].layers) layer.speed += layer.given_way;
    keep_slips(lake_->faces[i], passages_[i]);
    lake_->fluxes[i] = fluxes_of(lake_->faces[i], passages_[i]);
  }
  transport(*cave_, *lake_);
}

}  // namespace springwater
