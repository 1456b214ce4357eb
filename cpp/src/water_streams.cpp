// The members of Water that pour, drain, blow up and make a noise. Only the full build has them.
#include "arguments.hpp"
#include "bodies/blast.hpp"
#include "bodies/wake.hpp"
#include "builds/full.hpp"
#include "spray/look_back.hpp"

namespace springwater {

Status Water::add_water(double x, double area, double* moved) {
  if (!finite({x, area})) return refuse("area");
  Pool& pool = pool_of(*simulation_);
  if (!pool.environment().keeps_volume) return {Error::only_on_flow, "addWater"};
  const double poured = pool.pour({x, options().y}, cap(area, Archive::kLargest), 1);
  if (moved != nullptr) *moved = poured;
  if (poured != 0) pool.forget();
  return changed(*simulation_);
}

Status Water::explode(const Blast& blast) {
  if (!in_world(blast.position) || !limits::kBodySize.holds(blast.radius) || !finite({blast.speed}) || blast.speed < 0)
    return refuse("blast");
  Wake wake;
  springwater::explode(blast, fleet_of(*simulation_), *simulation_->liquid, wake);
  simulation_->apply(wake);
  return changed(*simulation_);
}

double Water::agitation(double from, double to) const {
  const Liquid& liquid = *simulation_->liquid;
  if (asleep() || !(from <= to)) return 0;
  double loss = liquid.agitation(from, to) + effects_of(*simulation_).agitation(from, to, liquid);
  const auto add = [&](const Body& body) {
    if (Range{from, to}.holds(body.motion.position.x)) loss += wading_loss(body, liquid);
  };
  for (const auto& body : fleet_of(*simulation_).own()) add(*body);
  for (const auto& guest : fleet_of(*simulation_).guests()) add(*guest);
  return loss;
}

Status Water::add_source(const SourceDef& def, SourceId* id) {
  return changed(*simulation_, effects_of(*simulation_).streams.add(def, id));
}
Status Water::set_source(SourceId id, const SourceDef& def) {
  return changed(*simulation_, effects_of(*simulation_).streams.set(id, def));
}
Status Water::remove_source(SourceId id) { return effects_of(*simulation_).streams.remove(id); }
std::span<const Source> Water::sources() const { return effects_of(*simulation_).streams.sources(); }

std::size_t Water::parcels(std::span<Parcel> out) const {
  return look_back(effects_of(*simulation_).streams.parcels(), simulation_->back(), out);
}
std::size_t Water::bubbles(std::span<Bubble> out) const {
  return look_back(effects_of(*simulation_).bubbles.all(), simulation_->back(), out);
}

}  // namespace springwater
