#pragma once

#include <memory>

#include "bodies/fleet.hpp"
#include "curve/profile.hpp"
#include "spray/spray.hpp"
#include "surface/craters.hpp"
#include "surface/surface.hpp"
#include "surface/swell.hpp"

namespace springwater {

/// Ties surface, swell, bodies and spray together in time. Water checks the arguments first.
class Simulation final : public Medium {
 public:
  Status configure(const Options& wanted);
  void step(double dt);
  void reset();
  void splash(double x, double speed, double radius);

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
  Spray spray;
  Random rock_spins;
  CurveWriter curve_writer;
  bool asleep = true;

 private:
  void displace(double index, double reach, double area, double covered) override;
  void strike(double x, double speed, double radius) override;

  void resample(const Nodes& target) const;
  [[nodiscard]] double affordable_ticks() const;
  void dig_craters();
  void tick();
  void move_droplets();
  void ripple(const Droplet& drop);
  void sleep_if_calm();

  Swell swell_;
  Craters craters_;
  double lead_ = 0;  // ticks by which the simulation is ahead of the caller's time
};

}  // namespace springwater
