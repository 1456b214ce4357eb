#pragma once

#include "springwater/options.hpp"

namespace springwater {

/// How a set of options is laid out as nodes. Waves are resampled when this changes.
struct Layout {
  Model model = Model::springs;
  int count = 0;
  int margin = 0;
  double spacing = 0;  ///< px

  bool operator==(const Layout&) const = default;
};

inline constexpr int kMostSegments = static_cast<int>(limits::kNodes.max) - 1;

/// The segments that the options ask for: by their node count, or else one every `spacing` px.
int segments_wanted(const Options& options, double spacing);

/// Whether the row goes on unseen beyond each end.
constexpr bool has_margins(const Options& options) {
  return options.ends == Ends::absorb || options.ends == Ends::open;
}

/// The layout of a model that takes any node count, and by default one every `usual_spacing` px.
Layout even_layout(const Options& options, double usual_spacing);
Layout spring_layout(const Options& options);

}  // namespace springwater
