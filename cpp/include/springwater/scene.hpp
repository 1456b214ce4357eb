#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "springwater/body.hpp"
#include "springwater/curve.hpp"
#include "springwater/options.hpp"
#include "springwater/outline.hpp"
#include "springwater/region.hpp"
#include "springwater/status.hpp"
#include "springwater/stream.hpp"

namespace springwater {

inline constexpr double kDefaultSplashRadius = 24;  ///< px
inline constexpr double kDefaultRockRadius = 12;    ///< px
inline constexpr double kRockDensity = 2.6;         ///< relative to water: granite

struct Blast {
  static constexpr double kReach = 4;  ///< radii, beyond which it does nothing

  Vec2 position;       ///< px
  double radius = 60;  ///< px, within which it has most of its strength
  double speed = 600;  ///< px/s that it gives what is at its centre
};

/// Checks a part as `Scene::add_body` would, and measures it.
Status measure(const Part& part, PartMeasures& measures);

class Archive;
class Simulation;
enum class SnapshotKind : std::uint32_t;

/// The calls that a pool and a map share: time, bodies, sources, events and snapshots.
/// Nothing throws, and `step` allocates only for a great flood on a map, or for rock from a reaction.
class Scene {
 public:
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  [[nodiscard]] const Options& options() const;
  /// Advances `dt` seconds in fixed ticks. A negative or NaN `dt` counts as 0.
  void step(double dt = kTick);
  [[nodiscard]] bool asleep() const;

  /// px² of water, counting what is falling and what hollow bodies hold.
  [[nodiscard]] double volume() const;
  /// The same within a region. There a body counts as the water that it displaces.
  Status volume_in(const Region& region, double& area, std::optional<LiquidId> liquid = {}) const;
  [[nodiscard]] bool wet_at(Vec2 point) const;
  /// How many liquids it has, with its water. A pool has one.
  [[nodiscard]] std::size_t liquid_count() const;
  [[nodiscard]] std::optional<LiquidId> liquid_at(Vec2 point) const;
  /// The y of the surface and of the floor in the gap that holds a point. They are equal where it is dry, NaN in the
  /// ground or past a wall, and infinite past an open edge.
  /// With `liquid` they are the top and the underside of its layer.
  [[nodiscard]] Range span_at(Vec2 point, std::optional<LiquidId> liquid = {}) const;
  /// The water that a view touches.
  Status outlines(const Bounds& view, CurveStyle style, Outlines& out) const;
  /// A box that holds all the water and the ground.
  [[nodiscard]] Bounds bounds() const;
  /// The same with the falling water and the sources, which is all that a guest can meet.
  [[nodiscard]] Bounds bounds_with_falls() const;

  Status explode(const Blast& blast);

  Status add_source(const SourceDef& def, SourceId* id = nullptr);
  Status set_source(SourceId id, const SourceDef& def);
  Status remove_source(SourceId id);
  [[nodiscard]] std::span<const Source> sources() const;

  Status add_body(const BodyDef& def, BodyId* id = nullptr);
  /// `collide` is as in `Traits`.
  Status drop_rock(Vec2 place, double radius = kDefaultRockRadius, BodyId* id = nullptr, bool collide = false);
  /// `impulse` is momentum, in px³/s: a body's mass is its density times its area. The water that clings to the body
  /// takes its share at once.
  Status apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> point = {});
  /// px/s and rad/s, which the water that clings to it takes on too. A kinematic body ignores it.
  Status set_velocity(BodyId id, Vec2 velocity, double spin);
  /// Takes a kinematic body there over the next step, and puts any other there at once.
  Status move_body(BodyId id, Vec2 position, std::optional<double> angle = {});
  Status set_traits(BodyId id, const Traits& traits);
  /// `density` is relative to water. Its mass follows, and its velocity stays.
  Status set_density(BodyId id, double density);
  /// Puts `area` px² of water in a hollow body in place of what it holds, or as much as it has room for.
  Status set_contents(BodyId id, double area);
  Status remove_body(BodyId id);
  [[nodiscard]] std::size_t body_count() const;
  /// Bodies are in order of creation. An index past the end gives id 0.
  [[nodiscard]] BodyState body(std::size_t index) const;
  /// The bodies that may have moved in the last `step` or since, in no order. An index past the end gives 0.
  [[nodiscard]] BodyId moved_body(std::size_t index) const;
  /// A body that is not in the scene gives id 0.
  [[nodiscard]] BodyState find_body(BodyId id) const;
  [[nodiscard]] BodyFacts body_facts(BodyId id) const;
  [[nodiscard]] HollowFacts hollow_facts(BodyId id) const;
  /// Fills `out` with the surface of its water, evenly from the hollow's left to its right. It needs two points at
  /// least.
  Status hollow_surface(BodyId id, std::span<SurfaceSample> out) const;
  /// As `hollow_facts`, for each other pocket that has caught water. An index past the last gives zeros.
  [[nodiscard]] HollowFacts dip_facts(BodyId id, std::size_t index) const;
  /// A corner of its outline, relative to the centre of mass, at angle 0.
  [[nodiscard]] Vec2 body_corner(BodyId id, std::size_t index) const;
  /// The crossings of the last `step`.
  [[nodiscard]] std::span<const Crossing> crossings() const;
  /// The splashes of the last `step`, and of the calls that came before it.
  [[nodiscard]] std::span<const Splash> splashes() const;
  /// The reactions of the last `step`.
  [[nodiscard]] std::span<const Reaction> reactions() const;
  /// px⁴/s³: the rate at which streams, breaking waves and wading lose energy between two x. 0 when calm.
  [[nodiscard]] double agitation(double from, double to) const;
  /// These fill `out` as far as it goes, and return how many they wrote.
  [[nodiscard]] std::size_t droplets(std::span<Droplet> out) const;
  [[nodiscard]] std::size_t bubbles(std::span<Bubble> out) const;
  /// Oldest first.
  [[nodiscard]] std::size_t parcels(std::span<Parcel> out) const;
  /// How many ticks' worth of its stream a parcel has: 1 unless parcels have run short.
  [[nodiscard]] double parcel_ticks(std::size_t index) const;
  /// These give the liquid of each of those particles, in the same order.
  [[nodiscard]] std::size_t droplet_liquids(std::span<LiquidId> out) const;
  [[nodiscard]] std::size_t bubble_liquids(std::span<LiquidId> out) const;
  [[nodiscard]] std::size_t parcel_liquids(std::span<LiquidId> out) const;

  /// Registers a body of another engine. Its parts are given around its centre of mass.
  Status add_guest(std::span<const Part> parts, BodyId* id);
  /// Gives a guest new parts. It stays in or out of the water, and so crosses nothing.
  Status reshape_guest(BodyId id, std::span<const Part> parts);
  /// Call for each guest before each step, of `dt` seconds, of its engine. For a new one, 0 only says where it is.
  Status float_guest(BodyId id, const GuestState& state, double dt, GuestResponse& response);
  Status remove_guest(BodyId id);
  /// The id and last tag of each guest, oldest first. An index past the end gives id 0.
  [[nodiscard]] std::pair<BodyId, double> guest(std::size_t index) const;

  /// Writes the whole state, and returns its size in bytes. If `out` is shorter than that, it holds no snapshot.
  [[nodiscard]] std::size_t save(std::span<std::byte> out) const;
  /// Goes on from a snapshot of any pool, or of any map for a map, bit for bit. Bytes past its end are ignored.
  Status restore(std::span<const std::byte> bytes);
  /// A hash of the whole state, to compare two copies by.
  [[nodiscard]] std::uint32_t checksum() const;

 protected:
  Scene(SnapshotKind kind, Simulation& simulation) : kind_(kind), simulation_(&simulation) {}
  Scene(Scene&&) noexcept = default;
  Scene& operator=(Scene&&) noexcept = default;

  [[nodiscard]] Simulation& simulation() const { return *simulation_; }
  void set_simulation(Simulation& simulation) { simulation_ = &simulation; }

 private:
  /// Writes the sections of a snapshot.
  virtual void write(Archive& archive) const = 0;
  /// Replaces the whole state with those sections, or changes nothing.
  virtual Status read(std::span<const std::byte> sections, std::uint32_t version) = 0;

  SnapshotKind kind_;
  Simulation* simulation_;  // the pool or the map owns it
};

}  // namespace springwater
