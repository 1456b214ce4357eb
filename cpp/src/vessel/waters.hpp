#pragma once

#include "bodies/bodies.hpp"
#include "springwater/options.hpp"

namespace springwater {

/// The water in one body's hollow, and the air over it.
class HollowWater final : public Medium {
 public:
  HollowWater(BuiltInBody& body, Bodies& bodies, const Environment& environment)
      : body_(&body), bodies_(&bodies), environment_(&environment) {}

  [[nodiscard]] const Environment& environment() const override { return *environment_; }
  [[nodiscard]] Column column_at(Vec2 point) const override;
  [[nodiscard]] Current current_at(Vec2 /*point*/, double /*reach*/) const override { return {body_->motion.velocity}; }
  void take(const Disturbance& disturbance) override;
  void drain(Vec2 place, double intake, double area, std::optional<LiquidId> liquid) override;

 private:
  BuiltInBody* body_;
  Bodies* bodies_;
  const Environment* environment_;
};

/// All the water of a scene: that of the hollow which holds a point, or else the liquid.
class Waters final : public Medium {
 public:
  Waters(Liquid& liquid, Bodies& bodies) : liquid_(&liquid), bodies_(&bodies) {}

  /// The body of the innermost hollow that holds a point. One that has sunk is just a part of the liquid.
  [[nodiscard]] BuiltInBody* holder_of(Vec2 point) const;
  [[nodiscard]] HollowWater in(BuiltInBody& body) const { return {body, *bodies_, environment()}; }

  [[nodiscard]] const Environment& environment() const override { return liquid_->environment(); }
  [[nodiscard]] Column column_at(Vec2 point) const override;
  [[nodiscard]] Column glance_at(Vec2 point) const override;
  [[nodiscard]] std::optional<Spans> layers_at(Vec2 point, float back) const override {
    return holder_of(point) == nullptr ? liquid_->layers_at(point, back) : std::nullopt;
  }
  [[nodiscard]] bool parts(Vec2 a, Vec2 b) const override { return holder_of(a) != holder_of(b); }
  [[nodiscard]] Current current_at(Vec2 point, double reach) const override;
  [[nodiscard]] double drift_at(Vec2 point) const override;
  [[nodiscard]] std::optional<Hit> cast(Vec2 from, Vec2 to) const override { return liquid_->cast(from, to); }
  [[nodiscard]] bool can_drain(Vec2 point) const override {
    return holder_of(point) != nullptr || liquid_->can_drain(point);
  }
  void take(const Disturbance& disturbance) override;
  void drain(Vec2 place, double intake, double area, std::optional<LiquidId> liquid) override;

 private:
  Liquid* liquid_;
  Bodies* bodies_;
};

}  // namespace springwater
