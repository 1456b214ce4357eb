#include "springwater/options.hpp"

#include "surface/models.hpp"

namespace springwater {
namespace {

template <typename Enum, typename Names>
constexpr bool named(Enum value, const Names& names) {
  return static_cast<std::size_t>(value) < names.size();
}

}  // namespace

Status check(const Options& options) {
  for (const OptionRule& rule : kOptionRules) {
    if (!rule.range.holds(options.*rule.field)) return {Error::out_of_range, rule.name};
  }
  if (options.nodes != 0 && !limits::kNodes.holds(options.nodes)) return {Error::out_of_range, "nodes"};
  if (!named(options.model, kModelNames)) return {Error::out_of_range, "model"};
  if (!named(options.ends, kEndsNames)) return {Error::out_of_range, "ends"};
  if (!named(options.impact, kImpactNames)) return {Error::out_of_range, "impact"};
  return model_of(options).check(options);
}

}  // namespace springwater
