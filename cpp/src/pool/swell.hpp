#pragma once

#include <array>

#include "base/archive.hpp"
#include "pool/nodes.hpp"
#include "springwater/options.hpp"

namespace springwater {

/// Where a model wants its swell.
struct SwellRow {
  Nodes nodes;
  double sea_depth = 0;  ///< px; if not 0, the swell is real waves in water this deep
  double heading = 1;    ///< the direction of real waves: 1 rightward, or -1
};

/// Idle motion laid over the simulated waves.
class Swell {
 public:
  /// Starts at full height, as if it had always been there.
  void start(const Options& options, const SwellRow& row);
  void tick(const Options& options, const SwellRow& row);
  /// As `start` and `tick`, for water that has no row of nodes and asks `at`. `spacing` is its finest detail, px.
  void start(const Options& options, double spacing);
  void advance(const Options& options, double spacing, const SwellRow& row = {});
  /// Fills the nodes' swell for the present moment.
  void write(const Options& options, const Nodes& nodes) const;
  /// The height `distance` px from the left end, `back` ticks ago.
  [[nodiscard]] double at(const Options& options, double distance, double back) const;
  [[nodiscard]] bool moving() const { return trains_[0].height > 0 || trains_[1].height > 0; }
  /// px, from trough to crest.
  [[nodiscard]] double height() const { return trains_[0].height + trains_[1].height; }

  void transfer(Archive& archive);

  static constexpr std::size_t kWaves = 5;

 private:
  struct Train {
    double wavelength = 0;  // px
    std::uint32_t seed = 0;
    double height = 0;                    // px
    double easing = 0;                    // px: what the height follows, so that a fade starts gently
    std::array<double, kWaves> phases{};  // turns, kept within one so that age costs no precision
  };

  void begin_train(const Options& options, double spacing);

  std::array<Train, 2> trains_{};  // the present one, and the one fading out
};

}  // namespace springwater
