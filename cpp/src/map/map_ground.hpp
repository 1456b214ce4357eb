#pragma once

#include "map/cave.hpp"

namespace springwater {

/// A cave's ground, as bodies and spray meet it.
class MapGround final : public Ground {
 public:
  explicit MapGround(const Cave& cave) : cave_(&cave) {}

  void find_faces(Vec2 centre, double reach, Faces& faces) const override;
  void find_ledges(Vec2 centre, double reach, Faces& ledges) const override;
  [[nodiscard]] bool blocks(Vec2 from, Vec2 to) const override { return cast(from, to).has_value(); }
  [[nodiscard]] bool leads_out(Vec2 from, Vec2 to, const Bounds& footprint) const override;
  /// The first place at which a path is in the ground: its start, if it sets out there.
  [[nodiscard]] std::optional<Hit> cast(Vec2 from, Vec2 to, bool walls_of_water = false) const;
  [[nodiscard]] double built_width() const override;

  const Region* built = nullptr;  ///< set while bodies make way for it

 private:
  const Cave* cave_;
};

}  // namespace springwater
