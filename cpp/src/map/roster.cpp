#include "map/roster.hpp"

#include <utility>

namespace springwater {
namespace {

bool is_sound(const LiquidDef& def) {
  Options options;
  options.viscosity = def.viscosity;
  options.density = def.density;
  options.drag = def.drag;
  return def.name.size() <= limits::kLiquidName && std::ranges::all_of(kOptionRules, [&](const OptionRule& rule) {
           return rule.range.holds(options.*rule.field);
         });
}

Substance substance_of(double density, double drag, double viscosity, double gravity) {
  // Over a brink it pours as g h⁴ / ν, so under this lip only a few px² a second would fall.
  constexpr double kLip = 4;
  const double thickness = max(viscosity - Options{}.viscosity, 0);
  return {density, drag, thickness, kLip * std::sqrt(std::sqrt(thickness / gravity))};
}

void transfer_count(Archive& archive, std::size_t& count, std::size_t most) {
  auto whole = static_cast<int>(count);
  archive.whole(whole, 0, static_cast<int>(most));
  count = static_cast<std::size_t>(whole);
}

}  // namespace

Status check(const Liquids& liquids) {
  if (liquids.others.size() >= limits::kLiquids || !std::ranges::all_of(liquids.others, is_sound))
    return {Error::out_of_range, "liquids"};
  std::array<std::array<bool, limits::kLiquids>, limits::kLiquids> ruled{};
  for (const auto& [between, gives, liquid] : liquids.reactions) {
    const auto [first, second] = std::minmax(between[0], between[1]);
    const bool known = std::max(second, liquid) <= liquids.others.size() && gives <= Product::liquid;
    if (!known || first == second || std::exchange(ruled[first][second], true))
      return {Error::out_of_range, "reactions"};
  }
  return {};
}

Roster::Roster(const Liquids& liquids) : others_(liquids.others.size()), reaction_count_(liquids.reactions.size()) {
  for (std::size_t i = 0; i < others_; ++i) {
    Entry& entry = entries_[i];
    entry.def = liquids.others[i];
    entry.letters = entry.def.name.size();
    std::ranges::copy(std::exchange(entry.def.name, {}), entry.name.begin());
  }
  std::ranges::copy(liquids.reactions, reactions_.begin());
}

LiquidDef Roster::operator[](LiquidId liquid) const {
  const Entry& entry = entries_[liquid - 1U];
  LiquidDef def = entry.def;
  def.name = {entry.name.data(), entry.letters};
  return def;
}

Substances Roster::substances(const Options& options) const {
  std::array<Substance, limits::kLiquids> all{
      substance_of(options.density, options.drag, options.viscosity, options.gravity)};
  for (std::size_t i = 0; i < others_; ++i) {
    const LiquidDef& def = entries_[i].def;
    all[i + 1] = substance_of(def.density, def.drag, def.viscosity, options.gravity);
  }
  Substances substances;
  substances.set(std::span(all).first(others_ + 1));
  return substances;
}

void Roster::transfer(Archive& archive) {
  transfer_count(archive, others_, entries_.size());
  std::array<LiquidDef, limits::kLiquids - 1> defs;
  for (std::size_t i = 0; i < others_; ++i) {
    auto& [name, letters, def] = entries_[i];
    transfer_count(archive, letters, name.size());
    archive.reading() ? archive.read(std::as_writable_bytes(std::span(name)))
                      : archive.append(std::as_bytes(std::span(name)));
    for (double* value : {&def.density, &def.viscosity, &def.drag}) archive.number(*value);
    defs[i] = def;
  }
  transfer_count(archive, reaction_count_, reactions_.size());
  for (auto& [between, gives, liquid] : std::span(reactions_).first(reaction_count_)) {
    for (LiquidId& each : between) archive.choice(each, limits::kLiquids);
    archive.choice(gives, static_cast<std::size_t>(Product::liquid) + 1);
    archive.choice(liquid, limits::kLiquids);
  }
  archive.require(check({std::span(defs).first(others_), reactions()}).ok());
}

}  // namespace springwater
