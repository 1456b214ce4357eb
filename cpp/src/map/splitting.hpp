// Makes gaps of a passage that has one floor and one roof, whatever their shapes.
#pragma once

#include "map/clipper.hpp"

namespace springwater {

/// Drops the sections that a straight floor and roof would pass within `tolerance` of, and returns the rest.
std::span<const Section> thinned(std::span<Section> sections, double tolerance);

/// The index of the section at which the first gap ends: at a ridge, a keel, the top of a cliff, or a hole's edge.
std::size_t first_split(std::span<const Section> sections, Grain grain, bool open_bottom);

}  // namespace springwater
