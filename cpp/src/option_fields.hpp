#pragma once

#include "springwater/options.hpp"

namespace springwater {

/// Calls `visit(name, field, allowed)` for each option but the floor. `allowed` is its Range, its enum's names, or null
/// for a flag. Snapshots hold the options in this order.
template <typename SomeOptions, typename Visit>
void visit_options(SomeOptions& options, Visit visit) {
  for (const OptionRule& rule : kOptionRules) visit(rule.name, options.*rule.field, rule.range);
  visit("nodes", options.nodes, limits::kNodes);
  visit("seed", options.seed, limits::kSeed);
  visit("model", options.model, kModelNames);
  visit("ends", options.ends, kEndsNames);
  visit("impact", options.impact, kImpactNames);
  visit("spray", options.spray, nullptr);
}

}  // namespace springwater
