#pragma once

#include <memory>

#include "bodies/fleet.hpp"
#include "pool/craters.hpp"
#include "pool/profile.hpp"
#include "pool/surface.hpp"
#include "pool/swell.hpp"
#include "spray/effects.hpp"
#include "springwater/water.hpp"

namespace springwater {

/// Ties surface, swell, bodies and effects together in time. Water checks the arguments first.
class Simulation final : public Medium {
 public:
  Status configure(const Options& wanted);
  void step(double dt);
  void reset();
  /// All the state but the options.
  void transfer(Archive& archive);

  // These are in impacts.cpp.
  void splash(double x, double speed, double radius) override;
  void throw_spray(double x, double speed, double radius);
  void explode(const Blast& blast);

  /// The surface at the caller's time, which is up to a tick behind the simulation.
  [[nodiscard]] Profile shown() const;
  /// Ticks by which the caller's time is behind, 0 to 1.
  [[nodiscard]] float back() const;
  /// The surface as simulated.
  [[nodiscard]] Profile latest() const;
  [[nodiscard]] double swell_at(double x) const { return swell_.at(options, x - options.x, back()); }
  Surroundings surroundings();

  Options options;
  Basin basin;
  std::unique_ptr<Surface> surface;
  Fleet fleet;
  Effects effects;
  Random rock_spins;
  CurveWriter curve_writer;
  bool asleep = true;

 private:
  // So are these.
  void displace(double index, double reach, double area, double covered) override;
  void strike(double x, double speed, double radius) override;
  void froth(double x, double reach, double amount, Vec2 velocity, double drops) override;
  void aerate(Vec2 place, Vec2 velocity, double spread, double count) override;
  void dig_craters();

  [[nodiscard]] double affordable_ticks() const;
  [[nodiscard]] bool driven() const;
  void tick();
  void sleep_if_calm();

  List<Vec2> floor_;  // what the options point at
  Swell swell_;
  Craters craters_;
  double lead_ = 0;  // ticks by which the simulation is ahead of the caller's time
};

}  // namespace springwater
