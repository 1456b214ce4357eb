#include "liquid/outlines.hpp"

#include "base/math.hpp"

namespace springwater {

namespace {

constexpr std::array kThinned{&Station::top, &Station::floor, &Station::head, &Station::foam};
constexpr double kTolerance = 0.04;  // px, or share of full foam, by which a thinned line may stray
constexpr Range kAnySlope{-1e300, 1e300};

/// px. A thinned surface goes at most halfway to the floor or the roof, so a film of water or of air stays one.
double top_tolerance(const Station& station) {
  return clamp(min(station.floor - station.top, station.top - station.roof) / 2, 0, kTolerance);
}

/// A sum of heads, each weighted by the square of the depth under it.
struct WeightedHeads {
  void add(double width, double depth, double head) {
    sum += width * depth * depth * head;
    weight += width * depth * depth;
  }

  double sum = 0;
  double weight = 0;
};

}  // namespace

void OutlineWriter::clear() {
  pieces_.clear();
  stations_.clear();
  levels_.clear();
  whole_ = true;
}

void OutlineWriter::begin(std::uint32_t lake, LiquidId liquid) {
  whole_ = whole_ && pieces_.append({static_cast<std::uint32_t>(stations_.size()), 0, lake, liquid});
  if (lake == levels_.size()) whole_ = whole_ && levels_.append(0);
}

bool OutlineWriter::replaces_last(const Station& station) const {
  if (pieces_.back().count < 2) return false;
  const Station& kept = stations_.end()[-2];
  const Station& last = stations_.back();
  if (last.free != kept.free || last.roof != kept.roof || station.roof != kept.roof || last.x <= kept.x) return false;
  const double run = station.x - kept.x;
  for (std::size_t i = 0; i < kThinned.size(); ++i) {
    const double rise = station.*kThinned[i] - kept.*kThinned[i];
    if (rise < slopes_[i].min * run || rise > slopes_[i].max * run) return false;
  }
  return true;
}

void OutlineWriter::narrow_slopes(const Station& station) {
  const Station& kept = stations_.end()[-2];
  if (station.x <= kept.x) return;
  const double per_run = 1.0 / (station.x - kept.x);
  for (std::size_t i = 0; i < kThinned.size(); ++i) {
    const double rise = station.*kThinned[i] - kept.*kThinned[i];
    const double tolerance = kThinned[i] == &Station::top ? top_tolerance(station) : kTolerance;
    slopes_[i] = {max(slopes_[i].min, (rise - tolerance) * per_run), min(slopes_[i].max, (rise + tolerance) * per_run)};
  }
}

void OutlineWriter::add(const Station& station) {
  if (!whole_) return;
  if (replaces_last(station)) {
    stations_.back() = station;
  } else {
    whole_ = stations_.append(station);
    slopes_.fill(kAnySlope);
    if (!whole_ || ++pieces_.back().count < 2) return;
  }
  narrow_slopes(station);
}

void OutlineWriter::measure_levels() {
  List<WeightedHeads> lakes;
  whole_ = whole_ && lakes.allocate(levels_.size());
  if (!whole_) return;
  for (const auto& [first, count, lake, liquid] : pieces_) {
    for (std::size_t i = first + 1; i < first + count; ++i) {
      const Station& a = stations_[i - 1];
      const Station& b = stations_[i];
      // Simpson's rule is exact here, so the level does not depend on which stations were dropped.
      const double width = b.x - a.x;
      lakes[lake].add(width, a.floor - a.top, a.head);
      lakes[lake].add(4 * width, mix(a.floor - a.top, b.floor - b.top, 0.5), mix(a.head, b.head, 0.5));
      lakes[lake].add(width, b.floor - b.top, b.head);
    }
    levels_[lake] = lakes[lake].weight > 0 ? narrow(lakes[lake].sum / lakes[lake].weight) : stations_[first].head;
  }
}

void OutlineWriter::set_level(std::uint32_t lake, float y) {
  if (whole_) levels_[lake] = y;
}

}  // namespace springwater
