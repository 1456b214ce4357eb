#include "spray/streams.hpp"

#include <algorithm>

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
void fly(Parcel& parcel, const Basin& basin) {
  const Vec2 from{parcel.x, parcel.y};
  const Vec2 before{parcel.vx, parcel.vy};
  const Vec2 after{cap(before.x + basin.gravity_x * kTick, kTopSpeed),
                   cap(before.y + basin.gravity * kTick, kTopSpeed)};
  const Vec2 to = from + (before + after) * (kTick / 2);
  const bool at_wall = basin.walled() && basin.spans(from.x) && !basin.spans(narrow(to.x));
  const bool blocked =
      at_wall || (basin.spans(to.x) && basin.floor.peak(min(from.x, to.x), max(from.x, to.x)).y < from.y);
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

bool Streams::running() const {
  return !parcels_.empty() || std::ranges::any_of(sources_, [](const Source& source) { return source.def.rate > 0; });
}

void Streams::tick(const Basin& basin, std::span<const Spill> spills, Ground& ground) {
  parcels_.update([&](Parcel& parcel) {
    fly(parcel, basin);
    if (!basin.spans(parcel.x)) return std::abs(parcel.y - basin.floor.lowest) < kHighest;
    const double height = ground.surface_at(parcel.x) - parcel.y;
    const bool landed = height <= 0 || height > kHighest;
    if (landed) ground.land(parcel);
    return !landed;
  });
  // When the air is full, water lands at once, and so none is lost.
  const auto let_go = [&](Vec2 place, double vx, double area, double stream) {
    const Parcel parcel{narrow(place.x), narrow(place.y), narrow(vx), 0, narrow(area), narrow(stream)};
    if (area < 0 || (area > 0 && !parcels_.add(parcel))) ground.land(parcel);
  };
  for (const auto& [id, birth, def] : sources_) let_go(def.position, def.vx, def.rate * kTick, id % kStreamNames);
  for (const Spill& spill : spills)
    let_go(spill.position, spill.speed, spill.area, -(2 * spill.face + 1.5 + spill.side / 2.0));
}

void Streams::transfer(Archive& archive) {
  archive.word(last_id_);
  const std::size_t count = archive.length(sources_.size(), limits::kSources);
  if (archive.reading()) {
    sources_.clear();
    archive.require(sources_.allocate(count));
  }
  SourceId before = 0;
  for (auto& [id, birth, def] : sources_) {
    archive.word(id);
    archive.word(birth);
    archive.point(def.position, limits::kPosition.max);
    archive.number(def.rate, limits::kSourceRate);
    archive.number(def.vx, limits::kSourceSpeed);
    archive.require(std::exchange(before, id) < id && id <= last_id_);
  }
  parcels_.transfer(archive);
}

}  // namespace springwater
