#include "spray/streams.hpp"

#include <algorithm>

#include "base/math.hpp"
#include "spray/coarsen.hpp"
#include "spray/landing.hpp"
#include "spray/level_keeper.hpp"

namespace springwater {
namespace {

constexpr double kTopSpeed = 5000;  // px/s
constexpr double kHighest = 20000;  // px; water that has farther to fall lands at once, or it would keep the pool awake
constexpr double kSheer = 0.9;      // the x of the normal of a face that water slides down: a slope of 2
constexpr double kClearance = 0.01;  // px from the ground
constexpr double kClearFall = 8;     // px
constexpr double kSinking = 150;     // px/s, the fastest that a stream goes down through a lighter liquid
constexpr double kIntakeDepth =
    16;  // px under its level from which a source takes, since a drain draws the surface down
constexpr SourceId kStreamNames = 1U << 23U;                            // float32 holds whole numbers up to here
constexpr std::size_t kSpareParcels = Obstacles::Branches::kMost + 32;  // for what runs off bodies, or out of them

/// px, the y above which a drain takes water.
double intake_of(const SourceDef& def) { return def.on_floor ? 1e300 : def.position.y; }

/// A parcel that gets nowhere, or is put back up, is in a corner. One that falls freely is leaving it.
void note_progress(Falling& falling, Vec2 way, double vy) {
  constexpr double kNowhere = 0.05;  // px a tick
  constexpr double kFreely = 2.5;
  constexpr double kMostCounted = 8;
  const bool cornered = length(way) < kNowhere || (way.y < 0 && vy * kTick > kFreely / 2);
  const double change = cornered ? 3 : way.y > kFreely ? -1 : 0;
  falling.turns = narrow(clamp(falling.turns + change, 0, kMostCounted));
}

Status check(const SourceDef& def) {
  const bool sound = in_world(def.position) && limits::kSourceRate.holds(def.rate) &&
                     limits::kSourceSpeed.holds(def.vx) && limits::kSourceSpeed.holds(def.vy) &&
                     limits::kPosition.holds(def.level.value_or(0));
  return sound ? Status{} : Status{Error::out_of_range, "source"};
}

/// Whether a source has any liquid to take at a place, above the y `intake`.
bool can_take(const SourceDef& def, const Medium& medium, Vec2 place, double intake) {
  const Column column = medium.column_at(place);
  Range span{column.surface, column.floor};
  if (def.liquid) {
    const std::optional<Spans> layers = medium.layers_at(place, 0);
    if (!layers && column.liquid != *def.liquid) return false;
    if (layers) span = (*layers)[*def.liquid];
  }
  return medium.can_drain(place) && min(span.max, intake) - span.min >= kFilm;
}

/// Takes a parcel a tick along its parabola, and down any ground face that it meets. False if it has come down on
/// ground that it cannot slide on.
bool advance(Parcel& parcel, const Liquid& liquid, double fastest) {
  const Environment& environment = liquid.environment();
  Vec2 from{parcel.x, parcel.y};
  Vec2 velocity{cap(parcel.vx + environment.gravity_x * kTick, kTopSpeed),
                cap(parcel.vy + environment.gravity * kTick, kTopSpeed)};
  velocity = held_back(velocity, fastest, environment.gravity);
  Vec2 to = from + (Vec2{parcel.vx, parcel.vy} + velocity) * (kTick / 2);
  bool airborne = true;
  for (int faces = 0; airborne; ++faces) {
    if (environment.walls_in(from.x, narrow(to.x))) {
      to.x = from.x;
      velocity.x = 0;
    }
    const std::optional<Hit> hit =
        environment.spans(from.x) || environment.spans(to.x) ? liquid.cast_stream(from, to) : std::nullopt;
    if (!hit) break;
    const Vec2 clear =
        hit->point + hit->normal * (kClearance + (std::abs(hit->point.x) + std::abs(hit->point.y)) * 0x1p-22);
    // In a corner, what is clear of one face may be inside the other.
    const bool cornered = liquid.cast(from, clear) || environment.walls_in(from.x, narrow(clear.x));
    if (!cornered) from = clear;
    // It keeps only its fall: the rest is spent in spray.
    const Vec2 down = Vec2{-hit->normal.y, hit->normal.x} * sign_of(hit->normal.x);
    airborne = faces == 0 && !cornered && std::abs(hit->normal.x) > kSheer;
    if (airborne) velocity = down * max(dot(velocity, down), 0);
    to = airborne ? from + down * max(dot(to - hit->point, down), 0) : from;
  }
  parcel = {narrow(to.x), narrow(to.y), narrow(velocity.x), narrow(velocity.y), parcel.area, parcel.stream};
  return airborne;
}

}  // namespace

Status Streams::add(const SourceDef& def, SourceId* id) {
  if (const Status status = check(def); !status.ok()) return status;
  if (sources_.size() >= limits::kSources) return {Error::too_many_sources, "sources"};
  if (!sources_.reserve(sources_.size() + 1)) return {Error::out_of_memory, "source"};
  sources_.push(
      {++last_id_, Hash().add_value(std::array{def.position.x, def.position.y, def.rate, def.vx}).value(), def});
  if (id != nullptr) *id = last_id_;
  return {};
}

Source* Streams::find(SourceId id) {
  Source* const source = std::ranges::find(sources_, id, &Source::id);
  return source != sources_.end() ? source : nullptr;
}

Status Streams::set(SourceId id, const SourceDef& def) {
  Source* const source = find(id);
  const Status status = source != nullptr ? check(def) : Status{Error::no_such_body, "source"};
  if (status.ok()) source->def = def;
  return status;
}

Status Streams::remove(SourceId id) {
  Source* const source = find(id);
  if (source == nullptr) return {Error::no_such_body, "source"};
  sources_.erase(source);
  return {};
}

bool Streams::running(Liquid& liquid, const Medium& waters) const {
  const auto runs = [&](const Source& source) {
    const SourceDef& def = source.def;
    if (def.level) {
      const FedLake lake = find_fed_lake(def, waters);
      const bool can_act = lake.lack > 0 ? liquid.room_at(def.position, 1) > 0
                           : def.liquid  ? can_take(def, waters, lake.place, *def.level + kIntakeDepth)
                                         : waters.can_drain(lake.place);
      return def.rate != 0 && !lake.is_level() && can_act;
    }
    if (def.rate >= 0) return def.rate > 0 && liquid.room_at(def.position, def.rate * kTick) > 0;
    return can_take(def, def.on_floor ? liquid : waters, def.position, intake_of(def));
  };
  return !falling_.empty() || std::ranges::any_of(sources_, runs);
}

Streams::Flight Streams::fly(Parcel& parcel, const Falling& was, const Liquid& liquid, Obstacles::Outcome met) {
  if (met == Obstacles::Outcome::taken) return Flight::gone;
  const Environment& environment = liquid.environment();
  const double fastest = min(environment.fall_speed(was.liquid), was.sinking ? kSinking : 1e9);
  if (!advance(parcel, liquid, fastest)) return Flight::landed;
  if (met == Obstacles::Outcome::sheltered) return Flight::airborne;
  if (!environment.spans(parcel.x))
    return std::abs(parcel.y - environment.bottom) < kHighest ? Flight::airborne : Flight::gone;
  const Column column = liquid.glance_at({parcel.x, parcel.y});
  // A fountain goes up through any water that stands over it.
  if (parcel.stream > 0 && parcel.vy < 0) return Flight::airborne;
  // What has only just left a brink is still inside the sheet that it came from.
  const bool leaving =
      parcel.stream < 0 && parcel.vy * parcel.vy < min(2 * environment.gravity * kClearFall, fastest * fastest / 2);
  const double height = (leaving ? column.floor : column.surface) - parcel.y;
  if (height <= 0 && environment.substances != nullptr && liquid.sinks_at({parcel.x, parcel.y}, was.liquid))
    return Flight::sinking;
  return height <= 0 || height > kHighest ? Flight::landed : Flight::airborne;
}

void Streams::run_source(Source& source, Liquid& liquid, Medium& waters) {
  const SourceDef& def = source.def;
  const float stream = narrow(source.id % kStreamNames);
  double rate = def.rate;
  if (def.level) {
    const FedLake lake = find_fed_lake(def, waters);
    double falling = 0;
    for (const Falling& each : in_flight()) falling += each.parcel.stream == stream ? each.parcel.area : 0;
    rate = keep_level(source, lake, falling);
    if (rate < 0) return waters.drain(lake.place, *def.level + kIntakeDepth, narrow(-rate * kTick), def.liquid);
  }
  // A film of its liquid among others would creep to it for minutes.
  if (rate < 0 && def.liquid && !can_take(def, def.on_floor ? liquid : waters, def.position, intake_of(def))) return;
  if (rate < 0)
    return (def.on_floor ? liquid : waters).drain(def.position, intake_of(def), narrow(-rate * kTick), def.liquid);
  const float area = rate > 0 ? narrow(liquid.room_at(def.position, rate * kTick)) : 0;
  if (area > 0)
    falling_.add(
        {.parcel = {narrow(def.position.x), narrow(def.position.y), narrow(def.vx), narrow(def.vy), area, stream},
         .liquid = def.liquid.value_or(kWater)});
}

void Streams::let_spill(Liquid& liquid) {
  const std::span<const Spill> spills = liquid.spills();
  // With more falls than parcels, they take turns. The water of the others waits at its brink.
  const std::size_t most = limits::kParcels - sources_.size();
  const bool crowded = falling_.all().size() + spills.size() > most;
  const auto first = static_cast<std::size_t>(crowded ? churn_.between(0, static_cast<double>(spills.size())) : 0);
  for (std::size_t i = 0; i < spills.size(); ++i) {
    const auto& [stream, position, speed, area, fall, origin, kind] = spills[(first + i) % spills.size()];
    const Parcel parcel{narrow(position.x), narrow(position.y), narrow(speed),
                        narrow(fall),       narrow(area),       narrow(-stream)};
    if (parcel.area > 0 && (falling_.all().size() >= most || !release(parcel, kind)))
      liquid.pour(origin, area, 1, kind);
  }
}

void Streams::tick(Liquid& liquid, Medium& waters, Obstacles& obstacles, Spray* spray) {
  const std::size_t needed = std::min<std::size_t>(sources_.size() + liquid.spills().size(), limits::kParcels / 2);
  falling_.resize(coarsen(falling_.all(), limits::kParcels - needed - kSpareParcels));
  Obstacles::Branches branches(limits::kParcels - falling_.all().size());
  falling_.update([&](Falling& falling) {
    const Vec2 start{falling.parcel.x, falling.parcel.y};
    const Obstacles::Outcome met = falling.landing ? Obstacles::Outcome::free : obstacles.meet(falling, branches);
    Parcel moved = falling.parcel;
    const Flight flight = fly(moved, falling, liquid, met);
    falling.landing = flight == Flight::landed;
    // It churns a lighter liquid where it enters that.
    if (flight == Flight::sinking && !falling.sinking)
      churn(moved, falling.liquid, {moved.x, liquid.column_at({moved.x, moved.y}).surface}, liquid, spray, churn_);
    falling.sinking = flight == Flight::sinking;
    if (flight == Flight::airborne || falling.sinking) falling.parcel = moved;
    note_progress(falling, Vec2{moved.x, moved.y} - start, moved.vy);
    if (flight != Flight::landed) return flight != Flight::gone;
    // A tick's worth lands. What trails behind it comes the same way in the next ticks.
    moved.area /= falling.ticks;
    land(moved, falling.liquid, liquid, spray);
    falling.parcel.area -= moved.area;
    return --falling.ticks > 0;
  });
  for (const Falling& branch : branches.list) falling_.add(branch);
  for (Source& source : sources_) run_source(source, liquid, waters);
  let_spill(liquid);
}

void Streams::keep_liquids(std::size_t liquids) {
  for (Source& source : sources_) {
    if (source.def.liquid.value_or(kWater) >= liquids) source.def.liquid.reset();
  }
}

void Streams::transfer_liquids(Archive& archive, std::size_t liquids) {
  for (Source& source : sources_) {
    bool named = source.def.liquid.has_value();
    LiquidId liquid = source.def.liquid.value_or(kWater);
    archive.flag(named);
    archive.choice(liquid, liquids);
    source.def.liquid = named ? std::optional(liquid) : std::nullopt;
  }
  for (Falling& falling : falling_.all()) {
    archive.choice(falling.liquid, liquids);
    archive.flag(falling.sinking);
  }
}

void Streams::transfer(Archive& archive, std::size_t liquids) {
  const Archive::Section section(archive, "STRM");
  archive.word(last_id_);
  const std::size_t count = archive.length(sources_.size(), limits::kSources);
  if (archive.reading()) {
    sources_.clear();
    archive.require(sources_.allocate(count));
  }
  SourceId before = 0;
  for (auto& [id, fingerprint, def, upkeep] : sources_) {
    archive.word(id);
    archive.word(fingerprint);
    archive.point(def.position, limits::kPosition.max);
    archive.number(def.rate, limits::kSourceRate);
    archive.number(def.vx, limits::kSourceSpeed);
    archive.require(std::exchange(before, id) < id && id <= last_id_);
  }
  falling_.transfer(archive, &Falling::parcel);
  churn_.transfer(archive);

  // A drain of an older snapshot, which ends here, takes all of its water.
  for (Source& source : sources_) {
    bool has_height = !source.def.on_floor;
    archive.flag(has_height);
    source.def.on_floor = !has_height;
  }
  bool varied = std::ranges::any_of(falling_.all(), [](const Falling& each) {
    return each.ticks > 1 || each.turns > 0 || each.spilled_from != 0 || each.landing;
  });
  archive.flag(varied);
  for (Falling& falling : varied ? falling_.all() : std::span<Falling>()) {
    for (auto [value, least] : {std::pair{&falling.ticks, 1}, {&falling.turns, 0}}) {
      auto whole = static_cast<int>(*value);
      archive.whole(whole, least, kCoarsest);
      *value = static_cast<float>(whole);
    }
    archive.word(falling.spilled_from);
    archive.flag(falling.landing);
  }
  for (Source& source : sources_) {
    bool keeps_level = source.def.level.has_value();
    double level = source.def.level.value_or(0);
    archive.number(source.def.vy, limits::kSourceSpeed);
    archive.flag(keeps_level);
    archive.number(level, limits::kPosition);
    archive.number(source.upkeep, limits::kSourceRate);
    source.def.level = keeps_level ? std::optional(level) : std::nullopt;
  }
  bool any_clings = std::ranges::any_of(falling_.all(), &Falling::clings);
  archive.flag(any_clings);
  for (Falling& falling : any_clings ? falling_.all() : std::span<Falling>()) archive.flag(falling.clings);
  const auto is_named = [](const Source& source) { return source.def.liquid.has_value(); };
  if (archive.tail(liquids > 1 || std::ranges::any_of(sources_, is_named))) transfer_liquids(archive, liquids);
}

}  // namespace springwater
