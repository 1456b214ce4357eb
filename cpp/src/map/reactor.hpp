#pragma once

#include "map/carving.hpp"
#include "map/map_liquid.hpp"
#include "map/touching.hpp"
#include "scene/simulation.hpp"

namespace springwater {

/// Turns a map's liquids into rock or other liquids where they touch, at the end of each tick.
class Reactor final : public Chemistry {
 public:
  void tick(Simulation& simulation) override;

 private:
  void convert(const Touching& touching);
  void cool(Cell& top, const Touchings& touchings);
  void harden(Vec2 place);
  void build_crust(const Touching& touching);
  void build_scree(const Touching& touching);
  void build(std::array<Vec2, 4> corners, Vec2 inside, Volumes& displaced);
  void put_back(const Touching& touching, const Volumes& left);
  void report(const Touching& touching, double area);
  [[nodiscard]] Touchings touchings_at(Cell& top) const;
  [[nodiscard]] bool gives_rock(const Touching& touching) const;

  Simulation* simulation_ = nullptr;
  MapLiquid* map_ = nullptr;
  Carver carver_;
  List<Vec2> due_;  // places in the cells whose crusts are to be built in this tick
};

}  // namespace springwater
