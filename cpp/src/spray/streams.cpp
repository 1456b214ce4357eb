#include "spray/streams.hpp"

#include <algorithm>

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kTopSpeed = 5000;  // px/s
constexpr double kHighest = 20000;  // px; water that has farther to fall lands at once, or it would keep the pool awake
constexpr SourceId kStreamNames = 1U << 23U;  // float32 holds whole numbers up to here

Status check(const SourceDef& def) {
  const bool sound =
      in_world(def.position) && limits::kSourceRate.holds(def.rate) && limits::kSourceSpeed.holds(def.vx);
  return sound ? Status{} : Status{Error::out_of_range, "source"};
}

/// A tick along its parabola. A wall or a cliff's face stops it sideways.
void advance(Parcel& parcel, const Liquid& liquid) {
  const Environment& environment = liquid.environment();
  const Vec2 from{parcel.x, parcel.y};
  const Vec2 before{parcel.vx, parcel.vy};
  const Vec2 after{cap(before.x + environment.gravity_x * kTick, kTopSpeed),
                   cap(before.y + environment.gravity * kTick, kTopSpeed)};
  const Vec2 to = from + (before + after) * (kTick / 2);
  const bool at_wall = environment.walled && environment.spans(from.x) && !environment.spans(narrow(to.x));
  const bool blocked = at_wall || (environment.spans(to.x) &&
                                   liquid.ground_under(from).peak(min(from.x, to.x), max(from.x, to.x)).y < from.y);
  parcel = {narrow(blocked ? from.x : to.x),
            narrow(to.y),
            narrow(blocked ? 0 : after.x),
            narrow(after.y),
            parcel.area,
            parcel.stream};
}

}  // namespace

Status Streams::add(const SourceDef& def, SourceId* id) {
  if (const Status status = check(def); !status.ok()) return status;
  if (sources_.size() >= limits::kSources) return {Error::too_many_sources, "sources"};
  if (!sources_.reserve(sources_.size() + 1)) return {Error::out_of_memory, "source"};
  sources_.push({++last_id_, Hash().add_value(def).value(), def});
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

bool Streams::running(const Liquid& liquid) const {
  const auto runs = [&](const Source& source) {
    const auto& [position, rate, vx] = source.def;
    const Environment& environment = liquid.environment();
    return rate > 0 ||
           (rate < 0 && environment.keeps_volume && environment.spans(position.x) && liquid.column_at(position).wet());
  };
  return !parcels_.empty() || std::ranges::any_of(sources_, runs);
}

Streams::Flight Streams::fly(Parcel& parcel, const Liquid& liquid) {
  advance(parcel, liquid);
  const Environment& environment = liquid.environment();
  if (!environment.spans(parcel.x))
    return std::abs(parcel.y - environment.bottom) < kHighest ? Flight::airborne : Flight::gone;
  const double height = liquid.column_at({parcel.x, parcel.y}).surface - parcel.y;
  return height <= 0 || height > kHighest ? Flight::landed : Flight::airborne;
}

Parcel Streams::parcel_of(const Source& source) {
  const auto& [position, rate, vx] = source.def;
  return {
      narrow(position.x), narrow(position.y), narrow(vx), 0, narrow(rate * kTick), narrow(source.id % kStreamNames)};
}

Parcel Streams::parcel_of(const Spill& spill) {
  const auto& [stream, position, speed, area] = spill;
  return {narrow(position.x), narrow(position.y), narrow(speed), 0, narrow(area), narrow(-stream)};
}

void Streams::transfer(Archive& archive) {
  archive.word(last_id_);
  const std::size_t count = archive.length(sources_.size(), limits::kSources);
  if (archive.reading()) {
    sources_.clear();
    archive.require(sources_.allocate(count));
  }
  SourceId before = 0;
  for (auto& [id, fingerprint, def] : sources_) {
    archive.word(id);
    archive.word(fingerprint);
    archive.point(def.position, limits::kPosition.max);
    archive.number(def.rate, limits::kSourceRate);
    archive.number(def.vx, limits::kSourceSpeed);
    archive.require(std::exchange(before, id) < id && id <= last_id_);
  }
  parcels_.transfer(archive);
}

}  // namespace springwater
