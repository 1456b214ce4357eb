#include "springwater/options.hpp"

#include "pool/models.hpp"

namespace springwater {
namespace {

template <typename Enum, typename Names>
constexpr bool named(Enum value, const Names& names) {
  return static_cast<std::size_t>(value) < names.size();
}

}  // namespace

std::size_t bad_floor_point(std::span<const Vec2> floor) {
  std::size_t i = 0;
  while (i < floor.size() && in_world(floor[i]) && (i == 0 || floor[i].x >= floor[i - 1].x)) ++i;
  return i;
}

Status check(const Options& options) {
  for (const OptionRule& rule : kOptionRules) {
    if (!rule.range.holds(options.*rule.field)) return {Error::out_of_range, rule.name};
  }
  if (options.nodes != 0 && !limits::kNodes.holds(options.nodes)) return {Error::out_of_range, "nodes"};
  if (!named(options.model, kModelNames)) return {Error::out_of_range, "model"};
  if (!named(options.ends, kEndsNames)) return {Error::out_of_range, "ends"};
  if (!named(options.impact, kImpactNames)) return {Error::out_of_range, "impact"};
  const std::size_t points = options.floor.size();
  if (points > 0 && !limits::kFloorPoints.holds(static_cast<double>(points))) return {Error::out_of_range, "floor"};
  if (bad_floor_point(options.floor) < points) return {Error::bad_floor, "floor"};
  return model_of(options).check(options);
}

}  // namespace springwater
