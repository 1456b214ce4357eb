// The members of Scene that pour, drain, blow up and make a noise.
#include "bodies/blast.hpp"
#include "bodies/wake.hpp"
#include "scene/arguments.hpp"
#include "spray/look_back.hpp"

namespace springwater {

Status Scene::explode(const Blast& blast) {
  if (!in_world(blast.position) || !limits::kBodySize.holds(blast.radius) || !finite({blast.speed}) || blast.speed < 0)
    return refuse("blast");
  Wake wake;
  springwater::explode(blast, simulation_->bodies, *simulation_->liquid, wake);
  simulation_->apply(wake);
  return changed(*simulation_);
}

double Scene::agitation(double from, double to) const {
  const Liquid& liquid = *simulation_->liquid;
  if (asleep() || !(from <= to)) return 0;
  double loss = liquid.agitation(from, to) + simulation_->streams.agitation(from, to, liquid);
  const auto add = [&](const Body& body) {
    if (Range{from, to}.holds(body.motion.position.x)) loss += wading_loss(body, liquid);
  };
  for (const auto& body : simulation_->bodies.awake()) add(*body);
  for (const auto& guest : simulation_->bodies.guests()) add(*guest);
  return loss;
}

Status Scene::add_source(const SourceDef& def, SourceId* id) {
  if (def.liquid.value_or(kWater) >= liquid_count()) return refuse("liquid");
  return changed(*simulation_, simulation_->streams.add(def, id));
}
Status Scene::set_source(SourceId id, const SourceDef& def) {
  if (def.liquid.value_or(kWater) >= liquid_count()) return refuse("liquid");
  return changed(*simulation_, simulation_->streams.set(id, def));
}
Status Scene::remove_source(SourceId id) { return simulation_->streams.remove(id); }
std::span<const Source> Scene::sources() const { return simulation_->streams.sources(); }

std::size_t Scene::parcels(std::span<Parcel> out) const {
  return look_back(simulation_->streams.in_flight(), simulation_->back(), out, &Falling::parcel);
}

std::size_t Scene::parcel_liquids(std::span<LiquidId> out) const {
  return describe(simulation_->streams.in_flight(), out, &Falling::liquid);
}

Bounds Scene::bounds_with_falls() const {
  Bounds box = bounds();
  for (const Source& source : sources()) box = join(box, {source.def.position, source.def.position});
  for (const Falling& falling : simulation_->streams.in_flight()) {
    const Vec2 place{falling.parcel.x, falling.parcel.y};
    box = join(box, {place, place});
  }
  return box;
}

double Scene::parcel_ticks(std::size_t index) const {
  const std::span<const Falling> all = simulation_->streams.in_flight();
  return index < all.size() ? all[index].ticks : 0;
}
}  // namespace springwater
