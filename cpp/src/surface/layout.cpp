#include "surface/layout.hpp"

#include <algorithm>
#include <bit>

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kSpringSpacing = 8;      // px
constexpr double kDispersiveSpacing = 4;  // px at most: its short waves are what sets it apart
constexpr int kMostSegments = static_cast<int>(limits::kNodes.max) - 1;

int segments_of(const Options& options) {
  const bool dispersive = options.model == Model::dispersive;
  const double spacing = dispersive ? kDispersiveSpacing : kSpringSpacing;
  const int wanted = options.nodes > 0 ? options.nodes - 1 : whole(options.width / spacing + 0.5, 2, kMostSegments);
  return dispersive ? static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(wanted, 4)))) : wanted;
}

}  // namespace

Layout layout_of(const Options& options) {
  const int segments = segments_of(options);
  Layout layout{options.model, segments + 1, 0, options.width / segments};
  if (options.ends == Ends::absorb) {
    // Doubling keeps the dispersive length a power of two. Springs need 400 px, or 48 nodes.
    layout.margin = options.model == Model::dispersive
                        ? segments / 2
                        : whole(min(400 / layout.spacing, segments / 2.0), 48, kMostSegments);
  }
  return layout;
}

double travel_speed(const Options& options, double spacing) {
  if (options.model == Model::chain) return std::sqrt(options.propagation) * spacing / kTick;
  if (options.model == Model::dispersive) return std::sqrt(options.gravity * min(options.depth, options.width / 4));
  return options.wave_speed;
}

double substeps_of(const Options& options, double spacing) {
  if (options.model != Model::springs && options.model != Model::columns) return 1;
  // A step h is stable while a h² + b h < 4. Keeping to 2 leaves room for the springs' nonlinearity.
  const double tension = options.model == Model::springs ? options.tension : 1;
  const double a = 4 * options.wave_speed * options.wave_speed / (tension * spacing * spacing) + options.stiffness;
  const double b = 8 * options.viscosity / (spacing * spacing);
  return std::ceil(kTick * (b + std::sqrt(b * b + 8 * a)) / 4);
}

}  // namespace springwater
