#pragma once

#include <array>

#include "base/list.hpp"
#include "springwater/limits.hpp"
#include "springwater/liquids.hpp"
#include "springwater/outline.hpp"

namespace springwater {

/// Collects a liquid's outlines. Painting costs by the point, so it drops each station that a straight line would
/// nearly hit.
class OutlineWriter {
 public:
  void clear();
  /// Starts a piece. Lakes are numbered from 0, with no gaps.
  void begin(std::uint32_t lake, LiquidId liquid = kWater);
  /// Adds a station to the right of the last one, or at the same x.
  void add(const Station& station);
  /// Gives each lake the mean of its heads. Deep water counts for most, so a stream that feeds it does not move this.
  void measure_levels();
  void set_level(std::uint32_t lake, float y);
  /// A liquid calls this when it cannot get the memory that it needs.
  void fail() { whole_ = false; }

  /// False if memory ran out.
  [[nodiscard]] bool whole() const { return whole_; }
  [[nodiscard]] std::uint32_t lakes() const { return static_cast<std::uint32_t>(levels_.size()); }
  [[nodiscard]] Outlines result() const { return {pieces_, stations_, levels_}; }

 private:
  [[nodiscard]] bool replaces_last(const Station& station) const;
  void narrow_slopes(const Station& station);

  List<Outline> pieces_;
  List<Station> stations_;
  List<float> levels_;
  // For top, floor, head and foam: the slopes at which a line from the last station but one passes near all since.
  std::array<Range, 4> slopes_{};
  bool whole_ = true;
};

}  // namespace springwater
