#include "pool/layout.hpp"

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kSpringSpacing = 8;  // px
constexpr double kMarginWidth = 400;  // px: what it takes to absorb the waves of a wide splash
constexpr int kMinMargin = 48;        // nodes: a steeper rise in the loss would itself reflect

}  // namespace

int segments_wanted(const Options& options, double spacing) {
  return options.nodes > 0 ? options.nodes - 1 : floor_within(options.width / spacing + 0.5, 2, kMostSegments);
}

Layout spring_layout(const Options& options) { return even_layout(options, kSpringSpacing); }

Layout even_layout(const Options& options, double usual_spacing) {
  const int segments = segments_wanted(options, usual_spacing);
  const double spacing = options.width / segments;
  const int margin = floor_within(min(kMarginWidth / spacing, segments / 2.0), kMinMargin, kMostSegments);
  return {options.model, segments + 1, has_margins(options) ? margin : 0, spacing};
}

}  // namespace springwater
