#pragma once

#include "base/archive.hpp"
#include "liquid/ground.hpp"
#include "springwater/water.hpp"
#include "vessel/interior.hpp"

namespace springwater {

/// The closed vessel that holds a pool. Bodies meet it as ground. Unless it says otherwise, all is in the upright
/// frame.
class Container final : public Ground {
 public:
  Status set(const Vessel& vessel);
  /// False when memory has run out.
  [[nodiscard]] bool copy(const Container& other);
  void turn(double angle);
  /// Forgets the turning that its liquid has yet to feel.
  void calm() { unfelt_ = speed_ = 0; }
  [[nodiscard]] bool has_shape_of(const Container& other) const;
  /// Pours in what stands under `y` while it is upright, and returns the options of a pool that holds just that.
  /// `nodes` is the number that the given ones come to.
  Options fit(const Options& given, int nodes);
  /// Returns the px/s by which the turning has sped its liquid up to the right, in this tick.
  double tick();
  void transfer(Archive& archive);

  [[nodiscard]] bool empty() const { return own_.rim.empty(); }
  [[nodiscard]] bool turning() const { return unfelt_ != 0 || speed_ != 0; }
  [[nodiscard]] double angle() const { return angle_; }
  [[nodiscard]] Vec2 pivot() const { return pivot_; }
  [[nodiscard]] bool contains(Vec2 point) const { return own_.contains(to_own(point)); }
  /// px² of liquid.
  [[nodiscard]] double area() const { return area_; }
  /// px, the x of the two ends of its liquid's surface. They are equal if it has none.
  [[nodiscard]] Range waterline() const { return waterline_; }

  void find_faces(Vec2 centre, double reach, Faces& faces) const override;
  void find_ledges(Vec2 /*centre*/, double /*reach*/, Faces& /*ledges*/) const override {}
  [[nodiscard]] bool blocks(Vec2 from, Vec2 to) const override;
  [[nodiscard]] bool leads_out(Vec2 /*from*/, Vec2 /*to*/, const Bounds& /*footprint*/) const override { return true; }
  [[nodiscard]] Vec2 admit(Vec2 point) const override;

 private:
  [[nodiscard]] Vec2 to_own(Vec2 point) const { return rotate(point - pivot_, {turn_.x, -turn_.y}); }
  [[nodiscard]] Vec2 to_upright(Vec2 point) const { return pivot_ + rotate(point, turn_); }
  [[nodiscard]] bool measure();

  Interior own_;  // around the pivot, at angle 0
  Vec2 pivot_;
  double angle_ = 0;
  Vec2 turn_{1, 0};
  double unfelt_ = 0;  // rad by which it has turned since the last tick
  double speed_ = 0;   // px/s
  double swing_ = 0;   // px, as `swing_of` gives it
  double area_ = 0;
  Range waterline_{};
};

}  // namespace springwater
