#include "arguments.hpp"
#include "pool/models.hpp"

namespace springwater {
namespace {

/// Water that is asleep has a shape only over a floor, or on a slope.
bool rests_flat(const Options& options) { return options.model != Model::flow && options.gravity_x == 0; }

}  // namespace

Status configure_pool(Simulation& simulation, const Options& wanted) {
  if (const Status status = check(wanted); !status.ok()) return status;
  List<Vec2> floor;
  if (!floor.allocate(wanted.floor.size())) return {Error::out_of_memory, "floor"};
  std::ranges::copy(wanted.floor, floor.begin());

  const bool first = !simulation.liquid;
  bool stirred = false;
  const ModelDef& model = *model_of(wanted);
  if (const Layout layout = model.layout(wanted); first || layout != pool_of(simulation).layout()) {
    std::unique_ptr<Pool> fresh = model.make();
    if (!fresh || !fresh->allocate(layout)) return {Error::out_of_memory, "nodes"};
    stirred = !first && !(rests_flat(simulation.options) && rests_flat(wanted));
    if (!first) fresh->succeed(pool_of(simulation), !simulation.asleep() || stirred);
    simulation.liquid = std::move(fresh);
    simulation.catch_up();
  }
  if (first || wanted.seed != simulation.options.seed) simulation.seed(wanted.seed);
  simulation.options = wanted;
  simulation.floor = std::move(floor);
  simulation.options.floor = {simulation.floor.begin(), simulation.floor.size()};

  Pool& pool = pool_of(simulation);
  stirred = pool.configure(simulation.options, first) || stirred;
  simulation.bodies->unsettle(pool);
  if (simulation.asleep() && !stirred) pool.settle();
  return changed(simulation);
}

}  // namespace springwater
