#pragma once

#include "map/fronts.hpp"
#include "map/hydraulics.hpp"
#include "map/lake_swell.hpp"
#include "map/map_ground.hpp"
#include "map/ripples.hpp"
#include "map/roster.hpp"

namespace springwater {

/// Water in a tile map. Each lake is found anew in every tick, is stepped alone, and sleeps by itself.
class MapLiquid final : public Liquid {
 public:
  /// Call after the cave has been painted, read or carved. False when memory has run out.
  [[nodiscard]] bool make_room();
  void configure(const Options& options);
  /// Wakes all its liquid. Call it when the water's density or viscosity has changed.
  void reweigh();
  /// Call once, for a map that has just been painted.
  void start();
  /// Call when a region has been filled. Before the first tick, that water counts as painted.
  void note_fill() { repainted_ = !ticked_; }
  /// Names the region that has just been built, while bodies make way for it, and then null.
  void note_built(const Region* region) { ground_.built = region; }
  [[nodiscard]] bool solid_at(Vec2 point) const;

  [[nodiscard]] const Environment& environment() const override { return environment_; }
  [[nodiscard]] Column column_at(Vec2 point) const override { return column_before(point, 0); }
  [[nodiscard]] Column glance_at(Vec2 point) const override { return column_before(point, 0, Detail::glance); }
  [[nodiscard]] double floor_under(Vec2 point) const override { return column_before(point, 0, Detail::floor).floor; }
  [[nodiscard]] std::optional<Spans> layers_at(Vec2 point, float back) const override;
  [[nodiscard]] bool sinks_at(Vec2 point, LiquidId liquid) const override;
  [[nodiscard]] Current current_at(Vec2 point, double reach) const override;
  [[nodiscard]] double drift_at(Vec2 point) const override;
  [[nodiscard]] const Floor& floor() const override { return floor_; }
  [[nodiscard]] const Ground* ground() const override { return &ground_; }
  [[nodiscard]] std::optional<Hit> cast(Vec2 from, Vec2 to) const override { return ground_.cast(from, to); }
  [[nodiscard]] std::optional<Hit> cast_stream(Vec2 from, Vec2 to) const override {
    return ground_.cast(from, to, true);
  }
  [[nodiscard]] double agitation(double from, double to) const override;
  [[nodiscard]] Column shown_at(Vec2 point, float back) const override;
  void outline(const Bounds& view, CurveStyle style, float back, OutlineWriter& writer) override;
  [[nodiscard]] Bounds bounds() const override;
  [[nodiscard]] double volume() const override { return cave.area() * tile_area(); }
  [[nodiscard]] std::optional<Volumes> volumes_in(Gauge& gauge, float back) const override;

  void take(const Disturbance& disturbance) override;
  void dig_craters() override {}
  double pour(Vec2 place, double area, double spread, LiquidId liquid) override;
  [[nodiscard]] double room_at(Vec2 place, double area) override;
  void drain(Vec2 place, double intake, double area, std::optional<LiquidId> liquid) override;
  void occupy(Vec2 place, double reach, double area, Occupied& booked) override;
  void vacate(Occupied& booked) override;
  void reoccupy() override { must_tick_ = cave.layout().flows; }
  [[nodiscard]] std::span<const Bounds> awake_regions() override;
  [[nodiscard]] bool stirs(const Bounds& box) const override;
  void impinge(Vec2 place, Vec2 velocity, double area) override;
  double enclose(Vec2 place, double area, Occupied& booked) override;
  [[nodiscard]] std::span<const Spill> spills() const override { return {spills_.begin(), spills_.size()}; }
  [[nodiscard]] std::span<const Emission> emissions() const override { return {sprays_.begin(), sprays_.size()}; }

  void tick(bool look_back) override;
  [[nodiscard]] double work() const override;
  [[nodiscard]] bool at_rest() const override { return cave.awake().empty() && !must_tick_ && !swell_.moving(); }
  void settle() override {}
  void transfer(Archive& archive);
  void read_version_2(Archive& archive);

  Cave cave;
  Roster roster;  ///< set it before `configure`

 private:
  /// How water that is added or taken is shared among cells.
  struct Spread {
    int width = 0;                            // cells to each side
    bool splays = false;                      // it has fallen, and spreads before it shows
    double intake = 0;                        // the height under which none is taken
    std::optional<LiquidId> liquid = kWater;  // with none, any is taken
    bool stays_in_layer = false;              // it goes only to cells that have that liquid
  };

  struct Stepped {
    Cell* cell;
    bool ripples;
  };

  [[nodiscard]] double tile_area() const { return cave.layout().size * cave.layout().size; }
  /// Adds `area` px² about a place, or takes it, and returns what it moved.
  double change_depth(Vec2 place, double area, const Spread& spread);
  /// Adds or takes a cell's part of that, and returns what it moved.
  double change_cell(Cell& top, double area, const Spread& spread);
  /// The cell with the surface of the gap that is nearest to a point. Null past an open edge.
  [[nodiscard]] Cell* surface_near(Vec2 point) const;
  /// The cell whose water is at a point or under it, if that is wet.
  [[nodiscard]] Cell* water_near(Vec2 point) const;
  /// How much of a column is wanted: all, what `glance_at` gives, or only its floor and whether it is buried.
  enum class Detail : std::uint8_t { exact, glance, floor };
  /// As `column_at`, `back` ticks ago.
  [[nodiscard]] Column column_before(Vec2 point, double back, Detail detail = Detail::exact) const;
  void balance_fills();
  void step_flow();
  void step_lake(Cell& seed);
  void spill(const Face& face, LiquidId liquid, double flux);
  void spill(std::size_t index);
  void pass_turns();

  Environment environment_;
  Floor floor_{{}, 1e9};  // there is none but the ground
  MapGround ground_{cave};
  Hydraulics hydraulics_;
  Ripples ripples_;
  LakeSwell swell_;
  Lake lake_;
  Network network_;
  LayerFlow layer_flow_;
  List<Stepped> stepped_;
  List<Spill> spills_;
  Sprays sprays_;
  Few<std::size_t, 32> lake_ends_;  // where each lake ends in `stepped_`
  Few<Bounds, 33> regions_;         // boxes round the lakes that the last tick stepped
  bool must_tick_ = false;          // the room that bodies take up has changed
  bool whitens_ = true;             // the option `spray`
  bool ticked_ = false;
  bool repainted_ = false;
  int ticks_to_search_ = 0;  // until the next search for dead ends
};

}  // namespace springwater
