#pragma once

#include "pool/profile.hpp"

namespace springwater {

/// The water, as bodies act on it. The simulation passes that on to the surface and the spray.
class Medium {
 public:
  /// As Displacement::add.
  virtual void displace(double index, double reach, double area, double covered) = 0;
  /// A body of `radius` px has crossed the surface, giving the water `speed` px/s, positive down.
  virtual void strike(double x, double speed, double radius) = 0;
  /// As `Water::splash`.
  virtual void splash(double x, double speed, double radius) = 0;
  /// As Foam::add, and with it about `drops` droplets at `velocity`.
  virtual void froth(double x, double reach, double amount, Vec2 velocity, double drops) = 0;
  /// As Bubbles::release.
  virtual void aerate(Vec2 place, Vec2 velocity, double spread, double count) = 0;

 protected:
  Medium() = default;
  Medium(const Medium&) = default;
  Medium& operator=(const Medium&) = default;
  ~Medium() = default;
};

/// All that a body knows of its pool.
struct Surroundings {
  Profile profile;
  double gravity = 0;  ///< px/s²: the basin's, or for a guest its engine's
  Medium* medium = nullptr;

  [[nodiscard]] const Basin& basin() const { return *profile.basin; }
};

}  // namespace springwater
