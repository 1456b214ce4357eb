#include "springwater/options.hpp"

#include "surface/layout.hpp"

namespace springwater {

Status check(const Options& options) {
  for (const OptionRule& rule : kOptionRules) {
    if (!rule.range.holds(options.*rule.field)) return {Error::out_of_range, rule.name};
  }
  if (options.nodes != 0 && !limits::kNodes.holds(options.nodes)) return {Error::out_of_range, "nodes"};
  if (options.model > Model::dispersive) return {Error::out_of_range, "model"};
  if (options.ends > Ends::absorb) return {Error::out_of_range, "ends"};
  if (options.impact > Impact::kick) return {Error::out_of_range, "impact"};
  if (options.model == Model::dispersive && options.ends == Ends::fixed) return {Error::pinned_dispersive, "ends"};
  if (options.model == Model::chain &&
      options.propagation >= (1 + options.attenuation) / (2 * options.attenuation) - options.restore / 4) {
    return {Error::unstable_chain, "propagation"};
  }
  if (substeps_of(options, layout_of(options).spacing) > limits::kSubsteps) return {Error::too_many_substeps, "nodes"};
  return {};
}

}  // namespace springwater
