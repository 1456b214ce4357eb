#pragma once

#include "base/archive.hpp"
#include "liquid/substances.hpp"
#include "springwater/status.hpp"

namespace springwater {

Status check(const Liquids& liquids);

/// A map's own copy of its other liquids and their reactions.
class Roster {
 public:
  Roster() = default;
  /// They must have passed `check`.
  explicit Roster(const Liquids& liquids);
  void transfer(Archive& archive);

  [[nodiscard]] std::size_t others() const { return others_; }
  /// Any liquid but water.
  [[nodiscard]] LiquidDef operator[](LiquidId liquid) const;
  [[nodiscard]] std::span<const ReactionDef> reactions() const { return std::span(reactions_).first(reaction_count_); }
  /// All the liquids, with water as the options make it.
  [[nodiscard]] Substances substances(const Options& options) const;

 private:
  struct Entry {
    std::array<char, limits::kLiquidName> name{};
    std::size_t letters = 0;
    LiquidDef def;  // without its name, which would point into this entry
  };

  std::array<Entry, limits::kLiquids - 1> entries_{};
  std::size_t others_ = 0;
  std::array<ReactionDef, limits::kReactions> reactions_{};
  std::size_t reaction_count_ = 0;
};

}  // namespace springwater
