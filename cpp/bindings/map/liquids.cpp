// A map's other liquids, and their reactions.
#include "liquids.hpp"

#include <emscripten/bind.h>

#include "../exchange.hpp"
#include "../shared/calls.hpp"
#include "springwater/tile_water.hpp"

namespace springwater::bindings {
namespace {

using namespace exchange;

LiquidsRecord record;
std::array<ReactionRecord, kBatch> reactions;
constexpr int kMostParticles = std::max({limits::kDroplets, limits::kBubbles, limits::kParcels});
std::array<LiquidId, kMostParticles> particle_liquids;

void write_liquids(const TileWater& water) {
  record = {};
  for (LiquidRecord& each : record.liquids) {
    const std::optional<LiquidDef> def = water.liquid(static_cast<LiquidId>(record.others + 1));
    if (!def) break;
    each = {def->density, def->viscosity, def->drag, static_cast<double>(def->name.size()), {}};
    std::ranges::copy(def->name, each.name.begin());
    ++record.others;
  }
  for (const auto& [between, gives, liquid] : water.reaction_rules()) {
    record.rules[static_cast<std::size_t>(record.reactions++)] = {1.0 * between[0], 1.0 * between[1],
                                                                  static_cast<double>(gives), 1.0 * liquid};
  }
}

/// Returns how many it wrote. A step's reactions fit one batch.
std::size_t write_reactions(const TileWater& water) {
  std::size_t count = 0;
  for (const auto& [rule, place, area] : water.reactions())
    reactions[count++] = {static_cast<double>(rule), place, area};
  return count;
}

int liquid_at(const TileWater& water, double x, double y) {
  const std::optional<LiquidId> liquid = water.liquid_at({x, y});
  return liquid ? *liquid : -1;
}

}  // namespace

Liquids read_liquids() {
  static std::array<LiquidDef, limits::kLiquids - 1> others;
  static std::array<ReactionDef, limits::kReactions> rules;
  std::ranges::transform(record.liquids, others.begin(), [](const LiquidRecord& each) {
    return LiquidDef{
        {each.name.data(), static_cast<std::size_t>(each.name_bytes)}, each.density, each.viscosity, each.drag};
  });
  std::ranges::transform(record.rules, rules.begin(), [](const RuleRecord& each) {
    return ReactionDef{{static_cast<LiquidId>(each.first), static_cast<LiquidId>(each.second)},
                       static_cast<Product>(each.gives),
                       static_cast<LiquidId>(each.liquid)};
  });
  return {std::span(others).first(static_cast<std::size_t>(record.others)),
          std::span(rules).first(static_cast<std::size_t>(record.reactions))};
}

EMSCRIPTEN_BINDINGS(liquids) {
  using emscripten::function;
  export_address("liquidsAt", &record);
  export_address("reactionsAt", reactions.data());
  export_address("particleLiquidsAt", particle_liquids.data());
  function("writeLiquids(water)", &write_liquids);
  function("writeReactions(water)", &write_reactions);
  function("liquidAt(water, x, y)", &liquid_at);
  function(
      "writeDropletLiquids(water)", +[](const TileWater& water) { return water.droplet_liquids(particle_liquids); });
  function("writeBubbleLiquids(water)", +[](const TileWater& water) { return water.bubble_liquids(particle_liquids); });
  function("writeParcelLiquids(water)", +[](const TileWater& water) { return water.parcel_liquids(particle_liquids); });
}

}  // namespace springwater::bindings
