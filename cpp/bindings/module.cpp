// The embind class. Methods that can be refused return an Error's number, negated if they otherwise
// return an id.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>
#include <new>

#include "exchange.hpp"
#include "springwater/water.hpp"

namespace springwater {
namespace {

std::array<double, exchange::kNumbers> numbers;
alignas(64) std::array<float, 2UL * (exchange::kChunkPoints + 1)> points;
std::array<Droplet, limits::kDroplets> droplets;
std::array<Vec2, exchange::kNumbers / 2> corners;

/// Walks `numbers` from an offset.
struct Cursor {
  double* at = numbers.data();

  double take() { return *at++; }
  int take_whole() { return static_cast<int>(take()); }
  // A braced list is evaluated in order.
  Motion take_motion() { return {{take(), take()}, take(), {take(), take()}, take()}; }
  void put(std::initializer_list<double> values) { at = std::ranges::copy(values, at).out; }
  void put(const Crossing& c) { put({static_cast<double>(c.direction), c.place.x, c.place.y, c.speed}); }

  /// A count of points and their x, y pairs; or 0, then a circle's x, y and radius.
  Part take_part(Vec2*& free_corner) {
    const auto count = static_cast<std::size_t>(take());
    if (count == 0) return {{}, {take(), take()}, take()};
    const std::span<Vec2> polygon(free_corner, count);
    for (Vec2& corner : polygon) corner = {take(), take()};
    free_corner += count;
    return {polygon, {}, 0};
  }
};

int code(Status status) { return static_cast<int>(status.error); }
double id_or_code(Status status, const BodyId& id) { return status.ok() ? id : -static_cast<double>(code(status)); }

class BoundWater {
 public:
  /// Reads the options of kOptionRules in order, then nodes, seed, model, ends, impact and spray.
  int configure() {
    Cursor in;
    Options options;
    for (const OptionRule& rule : kOptionRules) options.*rule.field = in.take();
    options.nodes = in.take_whole();
    options.seed = static_cast<std::uint32_t>(in.take());
    options.model = static_cast<Model>(in.take_whole());
    options.ends = static_cast<Ends>(in.take_whole());
    options.impact = static_cast<Impact>(in.take_whole());
    options.spray = in.take() != 0;
    if (water_) return code(water_->configure(options));
    Status status;
    water_ = Water::create(options, &status);
    return code(status);
  }

  /// Twice the number of crossings, plus 1 if the pool is now asleep.
  int step(double dt) {
    water().step(dt);
    return static_cast<int>(2 * water().crossings().size()) + asleep();
  }

  /// Writes the chunk that starts `skip` segments into the range. Returns the whole range's segments.
  int curve_points(int curve, int steps, double from, double to, int skip) {
    const Segments all = water().segments(from, to);
    const Segments chunk{all.first + skip, std::min(all.count - skip, exchange::kChunkPoints / steps)};
    return water().curve_points(chunk, {static_cast<Curve>(curve), steps}, points).ok() ? all.count : 0;
  }

  int splash(double x, double speed, double radius) { return code(water().splash(x, speed, radius)); }
  int hold_node(double index, double x, double y) { return code(water().hold_node(static_cast<int>(index), {x, y})); }
  int release_node(double index) { return code(water().release_node(static_cast<int>(index))); }
  double surface_at(double x) { return water().surface_at(x); }
  double slope_at(double x) { return water().slope_at(x); }
  double velocity_at(double x) { return water().velocity_at(x); }
  int nodes() { return water().nodes(); }
  int asleep() { return water().asleep() ? 1 : 0; }
  int read_droplets() { return static_cast<int>(water().droplets(droplets)); }
  void reset() { water().reset(); }

  void read_swell(double from, double spacing, double count) {
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i, from += spacing)
      numbers[i] = water().swell_at(from);
  }

  /// Reads a motion and a part.
  double add_body(double density) {
    Cursor in;
    Vec2* free_corner = corners.data();
    const Motion motion = in.take_motion();
    BodyId id = 0;
    return id_or_code(water().add_body({in.take_part(free_corner), motion, density}, &id), id);
  }

  double drop_rock(double x, double y, double radius) {
    BodyId id = 0;
    return id_or_code(water().drop_rock({x, y}, radius, &id), id);
  }

  /// Reads the impulse, whether there is a point, and the point.
  int apply_impulse(double id) {
    const auto point = numbers[2] != 0 ? std::optional<Vec2>({numbers[3], numbers[4]}) : std::nullopt;
    return code(water().apply_impulse(static_cast<BodyId>(id), {numbers[0], numbers[1]}, point));
  }

  int remove_body(double id) { return code(water().remove_body(static_cast<BodyId>(id))); }
  int remove_guest(double id) { return code(water().remove_guest(static_cast<BodyId>(id))); }

  /// Writes `count` bodies from `first` on. Returns how many the pool has.
  int read_bodies(double first, double count) {
    Cursor out;
    for (auto i = static_cast<std::size_t>(first); i < static_cast<std::size_t>(first + count); ++i) {
      const auto [id, m, submerged, opacity] = water().body(i);
      out.put({static_cast<double>(id), m.position.x, m.position.y, m.angle, m.velocity.x, m.velocity.y, m.spin,
               submerged, opacity});
    }
    return static_cast<int>(water().body_count());
  }

  /// Writes direction, x, y and speed. Returns the body's id.
  double read_crossing(double index) {
    const Crossing& crossing = water().crossings()[static_cast<std::size_t>(index)];
    Cursor{}.put(crossing);
    return crossing.body;
  }

  /// Reads `count` parts.
  double add_guest(double count) {
    Cursor in;
    Vec2* free_corner = corners.data();
    std::array<Part, exchange::kGuestParts> storage;
    const auto parts = std::span(storage).first(static_cast<std::size_t>(count));
    for (Part& part : parts) part = in.take_part(free_corner);
    BodyId id = 0;
    return id_or_code(water().add_guest(parts, &id), id);
  }

  /// Each record holds id, motion, mass, inertia, gravity and asleep. It is overwritten with the change of
  /// vx, vy and spin, submerged, wake and a crossing. A guest whose engine has lost it gets zeros.
  void float_guests(double count, double dt) {
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
      Cursor in{&numbers[i * exchange::kGuestStride]};
      Cursor out = in;
      const auto id = static_cast<BodyId>(in.take());
      GuestResponse r;
      static_cast<void>(
          water().float_guest(id, {in.take_motion(), in.take(), in.take(), in.take(), in.take() != 0}, dt, r));
      out.put({r.velocity_change.x, r.velocity_change.y, r.spin_change, r.submerged, r.wake ? 1.0 : 0.0});
      out.put(r.crossing);
    }
  }

 private:
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the wrapper deletes a pool whose first configure failed
  Water& water() { return *water_; }

  std::optional<Water> water_;
};

/// Null when memory has run out, where an embind constructor would abort.
BoundWater* open() { return new (std::nothrow) BoundWater; }

}  // namespace

EMSCRIPTEN_BINDINGS(springwater) {
  using emscripten::constant;
  constant("numbersAt", reinterpret_cast<std::uintptr_t>(numbers.data()));
  constant("pointsAt", reinterpret_cast<std::uintptr_t>(points.data()));
  constant("dropletsAt", reinterpret_cast<std::uintptr_t>(droplets.data()));
  emscripten::function("open", &open, emscripten::allow_raw_pointers());
  emscripten::class_<BoundWater>("Water")
      .function("configure", &BoundWater::configure)
      .function("step(dt)", &BoundWater::step)
      .function("splash(x, speed, radius)", &BoundWater::splash)
      .function("getCurvePoints(curve, steps, from, to, skip)", &BoundWater::curve_points)
      .function("holdNode(index, x, y)", &BoundWater::hold_node)
      .function("releaseNode(index)", &BoundWater::release_node)
      .function("surfaceAt(x)", &BoundWater::surface_at)
      .function("slopeAt(x)", &BoundWater::slope_at)
      .function("velocityAt(x)", &BoundWater::velocity_at)
      .function("nodes", &BoundWater::nodes)
      .function("asleep", &BoundWater::asleep)
      .function("reset", &BoundWater::reset)
      .function("addBody(density)", &BoundWater::add_body)
      .function("dropRock(x, y, radius)", &BoundWater::drop_rock)
      .function("applyImpulse(id)", &BoundWater::apply_impulse)
      .function("removeBody(id)", &BoundWater::remove_body)
      .function("readBodies(first, count)", &BoundWater::read_bodies)
      .function("readCrossing(index)", &BoundWater::read_crossing)
      .function("readDroplets", &BoundWater::read_droplets)
      .function("readSwell(from, spacing, count)", &BoundWater::read_swell)
      .function("addGuest(parts)", &BoundWater::add_guest)
      .function("floatGuests(count, dt)", &BoundWater::float_guests)
      .function("removeGuest(id)", &BoundWater::remove_guest);
}

}  // namespace springwater
