#include "pool/state.hpp"

#include "scene/arguments.hpp"

namespace springwater {
namespace {

/// Water that is asleep has a shape only over a floor, or on a slope.
bool rests_flat(const Options& options) { return options.model != Model::flow && options.gravity_x == 0; }

}  // namespace

std::unique_ptr<PoolState> PoolState::make(const PoolParts& parts) {
  std::unique_ptr<PoolState> state = make_nothrow<PoolState>();
  if (!state) return nullptr;
  state->parts = &parts;
  state->simulation.parts = parts.scene;
  return state;
}

Status PoolState::configure(const Options& wanted) {
  if (const Status status = check(*parts, wanted); !status.ok()) return status;
  if (!container.empty() && (wanted.model == Model::flow || has_margins(wanted)))
    return {Error::needs_walls, "a vessel"};
  const ModelDef& model = *parts->model_for(wanted);
  const Options fit = container.fit(wanted, model.layout(wanted).count);
  if (const Status status = container.angle() != 0 ? check(*parts, fit) : Status{}; !status.ok()) return status;
  List<Vec2> new_floor;
  if (!new_floor.allocate(wanted.floor.size())) return {Error::out_of_memory, "floor"};
  std::ranges::copy(wanted.floor, new_floor.begin());

  const bool first = !pool;
  bool stirred = false;
  if (const Layout layout = model.layout(fit); first || layout != pool->layout()) {
    std::unique_ptr<Pool> fresh = model.make();
    if (!fresh || !fresh->allocate(layout)) return {Error::out_of_memory, "nodes"};
    stirred = !first && !(rests_flat(simulation.options) && rests_flat(wanted));
    if (!first) fresh->succeed(*pool, !simulation.asleep() || stirred);
    pool = std::move(fresh);
    simulation.liquid = pool.get();
    simulation.catch_up();
  }
  if (first || wanted.seed != simulation.options.seed) simulation.seed(wanted.seed);
  simulation.options = wanted;
  floor = std::move(new_floor);
  simulation.options.floor = {floor.begin(), floor.size()};

  fitted = fit;
  fitted.floor = simulation.options.floor;
  stirred = pool->configure(fitted, first, container.empty() ? nullptr : &container) || stirred || container.turning();
  simulation.bodies.unsettle(*pool);
  if (simulation.asleep() && !stirred) pool->settle();
  return changed(simulation);
}

Status PoolState::contain(const Vessel& vessel) {
  Container before;
  if (!before.copy(container)) return {Error::out_of_memory, "vessel"};
  Status status = container.set(vessel);
  // The shape that it has already changes nothing, so a page may send that again after a restore.
  if (status.ok() && container.has_shape_of(before)) return status;
  if (status.ok()) status = configure(Options(simulation.options));
  if (!status.ok() && container.copy(before)) static_cast<void>(configure(Options(simulation.options)));
  return status;
}

Status PoolState::turn(double angle) {
  const double before = container.angle();
  if (container.empty() || short_way(angle) == before) return {};
  container.turn(angle);
  // A wall that has come to where a body is takes it along.
  const Vec2 turn = cos_sin((container.angle() - before) / kTau);
  for (const auto& body : simulation.bodies.built_in()) {
    if (!body->confined() || is_clear_of_ground(collider_of(*body), *pool, kContactSkin)) continue;
    simulation.bodies.stir(*body);
    body->motion.position = container.pivot() + rotate(body->motion.position - container.pivot(), turn);
    body->motion.angle += short_way(container.angle() - before);
  }
  const Status status = configure(Options(simulation.options));
  if (!status.ok()) container.turn(before);
  return status;
}

}  // namespace springwater
