// Liquids that give a liquid, or nothing, react at a steady rate. Those that give rock cool for a moment, and then
// become a crust all at once. That parts them, so nothing more reacts there.
#include "map/reactor.hpp"

#include "map/reshaping.hpp"
#include "map/scree.hpp"

namespace springwater {
namespace {

constexpr double kRate = 24;             // px/s, the depth of each liquid that reacts
constexpr double kCrust = 3;             // px of each liquid in a crust
constexpr double kLeastCrust = 1. / 16;  // the same in tiles, if that is more
constexpr float kCooling = 15;           // ticks, where there is enough of both for a whole crust
constexpr double kSlowest = 1. / 8;      // a film cools at this share of that pace, so that more may come first
constexpr double kRipeCrumbs = 0.5;      // share of a crust

}  // namespace

Touchings Reactor::touchings_at(Cell& top) const {
  const Cave& cave = map_->cave;
  return find_touchings(cave, map_->roster.reactions(), top, max(kCrust / cave.layout().size, kLeastCrust));
}

bool Reactor::gives_rock(const Touching& touching) const {
  return map_->roster.reactions()[touching.rule].gives == Product::rock;
}

void Reactor::report(const Touching& touching, double area) {
  const double size = map_->cave.layout().size;
  if (area > 0) simulation_->reactions.add({touching.rule, map_->cave.to_pixels(touching.place), area * size * size});
}

void Reactor::convert(const Touching& touching) {
  Cave& cave = map_->cave;
  const ReactionDef& rule = map_->roster.reactions()[touching.rule];
  // A face is met from both of its sides.
  const double share = touching.parts[0].cell == touching.parts[1].cell ? 1 : 0.5;
  double area = share * kRate * kTick * touching.length / cave.layout().size;
  for (const Touching::Part& part : touching.parts) area = clamp(volumes_under(*part.cell)[part.liquid], 0, area);
  for (const Touching::Part& part : touching.parts) {
    Volumes change = Volumes::only(part.liquid, -area);
    if (rule.gives == Product::liquid) change[rule.liquid] += area;
    cave.wake(*part.cell);
    part.cell->add(change);
    restack(cave, *part.cell);
  }
  report(touching, area);
}

/// If a crust could not be built, as in a sliver of a gap, the cell tries once more and may then sleep.
void Reactor::cool(Cell& top, const Touchings& touchings) {
  double pace = 0;
  for (const Touching& touching : touchings) {
    if (!gives_rock(touching)) continue;
    // Crumbs harden before more can come, or a stream would leave stripes of liquid in its rock.
    const bool at_once = touching.crumbs > 0 && touching.ripeness >= kRipeCrumbs;
    pace = max(pace, at_once ? kCooling : max(touching.ripeness, kSlowest));
  }
  float& cooled = top.layers->cooled;
  const float before = std::exchange(cooled, pace > 0 ? cooled + narrow(pace) : 0);
  if (pace == 0) return;
  if (cooled < 2 * kCooling) map_->cave.wake(top);
  if (std::floor(cooled / kCooling) == std::floor(before / kCooling)) return;
  cooled = std::min(cooled, 2 * kCooling);
  static_cast<void>(due_.append(touchings.begin()->parts[0].inside));
}

/// What a crust has displaced beyond equal parts goes back to its own side of it.
void Reactor::put_back(const Touching& touching, const Volumes& left) {
  Cave& cave = map_->cave;
  for (const LiquidId liquid : cave.substances.order()) {
    if (left[liquid] == 0) continue;
    const std::size_t own = touching.parts[1].liquid == liquid ? 1 : 0;
    Cell* cell = cave.cell_at(touching.parts[own].beyond);
    if (cell == nullptr) cell = cave.cell_at(touching.parts[1 - own].beyond);
    if (cell != nullptr) {
      cave.bring(*cell, Volumes::only(liquid, left[liquid]));
    } else {
      cave.trap(touching.place, Volumes::only(liquid, left[liquid]));
    }
  }
}

/// Makes rock of a polygon in the gap that holds `inside`, and adds the liquid that was there to `displaced`.
void Reactor::build(std::array<Vec2, 4> corners, Vec2 inside, Volumes& displaced) {
  Cave& cave = map_->cave;
  for (Vec2& corner : corners) corner = cave.to_pixels(corner);
  // Without the memory for it there is no rock, and nothing is lost.
  if (!cave.trapped.reserve(cave.trapped.size() + limits::kLiquids)) return;
  land_falls(*map_, *simulation_, {corners});
  if (carver_.encrust(cave, {corners}, inside, displaced).changed) make_way(*map_, *simulation_, {corners}, true);
}

void Reactor::build_scree(const Touching& touching) {
  Cave& cave = map_->cave;
  const auto [crumbs, cover] = touching.parts;
  const Scree scree = find_scree(cave, *crumbs.cell, cover.liquid, 2 * touching.crumbs);
  const double taken = volumes_under(*crumbs.cell)[crumbs.liquid];
  crumbs.cell->add(Volumes::only(crumbs.liquid, -taken));
  // The liquid over them takes their place for now, so that the rock displaces as much as it fills.
  crumbs.cell->add(Volumes::only(cover.liquid, taken));
  restack(cave, *crumbs.cell);
  Volumes left;
  build(scree.corners, scree.inside, left);
  const double area = clamp(left.total() / 2, 0, taken);
  left[cover.liquid] -= taken + area;
  left[crumbs.liquid] += taken - area;
  Touching moved = touching;
  for (Touching::Part& part : moved.parts) part.beyond = scree.inside;
  put_back(moved, left);
  report(touching, area);
}

void Reactor::build_crust(const Touching& touching) {
  Volumes displaced;
  for (const Touching::Part& part : touching.parts) {
    const auto [low, high] = part.crust;
    if (low.x < high.x) build({low, {high.x, low.y}, high, {low.x, high.y}}, part.inside, displaced);
  }
  const auto [first, second] = touching.parts;
  // Where it has displaced less of one, the rest of that part comes from the liquid beside it.
  double area = displaced.total() / 2;
  for (const Touching::Part& part : touching.parts) {
    const Cell* const beyond = map_->cave.cell_at(part.beyond);
    area = clamp(displaced[part.liquid] + (beyond != nullptr ? max(beyond->volumes()[part.liquid], 0) : 0), 0, area);
  }
  displaced[first.liquid] -= area;
  displaced[second.liquid] -= area;
  put_back(touching, displaced);
  report(touching, area);
}

/// Builds one crust in the stack at a place: between its layers if those touch, and else at a side.
void Reactor::harden(Vec2 place) {
  Cave& cave = map_->cave;
  const auto first_crust = [&]() -> std::optional<Touching> {
    Cell* const cell = cave.cell_at(place);
    if (cell == nullptr) return {};
    for (const Touching& touching : touchings_at(cave.surface_of(*cell))) {
      if (gives_rock(touching)) return touching;
    }
    return {};
  };
  std::optional<Touching> touching = first_crust();
  if (touching && !simulation_->bodies.empty()) {
    // What bodies take up there is no liquid, and must not become rock.
    const Bounds box = join(touching->parts[0].crust, touching->parts[1].crust);
    simulation_->bodies.vacate_within(box_of(cave.to_pixels(box.low), cave.to_pixels(box.high)), *map_);
    touching = first_crust();
  }
  if (touching) touching->crumbs > 0 ? build_scree(*touching) : build_crust(*touching);
}

void Reactor::tick(Simulation& simulation) {
  simulation_ = &simulation;
  map_ = static_cast<MapLiquid*>(simulation.liquid);
  Cave& cave = map_->cave;
  if (map_->roster.reactions().empty() || !cave.layout().flows) return;
  due_.clear();
  for (std::size_t i = 0, count = cave.awake().size(); i < count; ++i) {
    Cell& top = *cave.awake()[i];
    if (!top.flowing() || !cave.wet(top) || &cave.surface_of(top) != &top) continue;
    const Touchings touchings = touchings_at(top);
    cool(top, touchings);
    for (const Touching& touching : touchings) {
      if (!gives_rock(touching)) convert(touching);
    }
  }
  for (const Vec2 place : due_) harden(place);
  if (!due_.empty()) static_cast<void>(map_->make_room());
}

}  // namespace springwater
