// The members of Scene that step it, and that read its water.
#include "springwater/scene.hpp"

#include "bodies/impact.hpp"
#include "scene/arguments.hpp"
#include "spray/look_back.hpp"
#include "vessel/container.hpp"
#include "vessel/waters.hpp"

namespace springwater {

void push_surface(Simulation& simulation, Vec2 place, double speed, double radius, bool wet) {
  const Environment& environment = simulation.liquid->environment();
  const double reach = clamp(radius, environment.resolution, environment.right - environment.left);
  Wake wake;
  wake.disturbances.push({Disturbance::Kind::push, place, radius, speed});
  if (wet) wake.report = {place, 2 * reach, energy_of_push(cap(speed, limits::kSplashSpeed), reach, environment)};
  simulation.apply(wake);
  simulation.review_sleep();
}

const Options& Scene::options() const { return simulation_->options; }
void Scene::step(double dt) { simulation_->step(dt); }
bool Scene::asleep() const { return simulation_->asleep(); }
std::span<const Splash> Scene::splashes() const { return simulation_->splashes(); }
std::span<const Reaction> Scene::reactions() const { return simulation_->reactions.all(); }

double Scene::volume() const {
  const Environment& environment = simulation_->liquid->environment();
  double in_bodies = 0;
  for (const auto& body : simulation_->bodies.built_in()) {
    if (environment.keeps_volume && environment.spans(body->motion.position.x))
      in_bodies += body->contents + body->caught();
    in_bodies -= body->occupied_area();
  }
  for (const auto& guest : simulation_->bodies.guests()) in_bodies -= guest->occupied_area();
  return simulation_->liquid->volume() + simulation_->streams.falling(environment) + in_bodies;
}

Bounds Scene::bounds() const { return simulation_->liquid->bounds(); }

Range Scene::span_at(Vec2 point, std::optional<LiquidId> liquid) const {
  if (liquid && *liquid < liquid_count()) {
    if (const std::optional<Spans> spans = simulation_->liquid->layers_at(point, simulation_->back()))
      return (*spans)[*liquid];
  }
  const Column column = simulation_->liquid->shown_at(point, simulation_->back());
  if (column.buried) return {NAN, NAN};
  return column.bottomless ? Range{INFINITY, INFINITY} : Range{column.surface, column.floor};
}

bool Scene::wet_at(Vec2 point) const {
  const auto [surface, floor] = span_at(point);
  const Container* const container = simulation_->liquid->container();
  return point.y >= surface && point.y < floor && (container == nullptr || container->contains(point));
}

std::size_t Scene::liquid_count() const { return simulation_->liquid->environment().liquid_count(); }

std::optional<LiquidId> Scene::liquid_at(Vec2 point) const {
  return wet_at(point) ? std::optional(nearest_liquid(*simulation_->liquid, point, simulation_->back())) : std::nullopt;
}

Status Scene::outlines(const Bounds& view, CurveStyle style, Outlines& out) const {
  if (!(view.low.x <= view.high.x && view.low.y <= view.high.y)) return refuse("view");
  if (!limits::kCurveSteps.holds(style.steps) || style.curve > Curve::linear) return refuse("style");
  OutlineWriter& writer = simulation_->outlines;
  writer.clear();
  simulation_->liquid->outline(view, style, simulation_->back(), writer);
  if (!writer.whole()) return {Error::out_of_memory, "outlines"};
  out = writer.result();
  return {};
}

std::size_t Scene::droplets(std::span<Droplet> out) const {
  return look_back(simulation_->spray.droplets(), simulation_->back(), out, &Drop::droplet);
}

std::size_t Scene::droplet_liquids(std::span<LiquidId> out) const {
  return describe(simulation_->spray.droplets(), out, &Drop::liquid);
}

std::size_t Scene::bubble_liquids(std::span<LiquidId> out) const {
  const Waters waters(*simulation_->liquid, simulation_->bodies);
  return describe(simulation_->spray.bubbles(), out,
                  [&](const Droplet& bubble) { return nearest_liquid(waters, {bubble.x, bubble.y}, 0); });
}

std::size_t Scene::bubbles(std::span<Bubble> out) const {
  return look_back(simulation_->spray.bubbles(), simulation_->back(), out);
}

}  // namespace springwater
