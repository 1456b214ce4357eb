#pragma once

#include "springwater/options.hpp"

namespace springwater::bindings {

/// Calls `visit(name, field, allowed)` for each option. `allowed` is its Range, its enum's names, or null for a flag.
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

}  // namespace springwater::bindings
