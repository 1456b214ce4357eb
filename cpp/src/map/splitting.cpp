#include "map/splitting.hpp"

#include <algorithm>

#include "map/cell.hpp"

namespace springwater {
namespace {

constexpr double kLeastRidge = 6;  // grains, or 0.3 px; a lower ridge holds back no more than a film

bool is_straight(std::span<const Section> sections, const Section& first, const Section& last, double tolerance) {
  const double run = last.x - first.x;
  const Range allowed{tolerance * max(1, std::abs(last.floor - first.floor) / run),
                      tolerance * max(1, std::abs(last.roof - first.roof) / run)};
  return std::ranges::all_of(sections, [&](const Section& section) {
    const auto [floor, roof] = heights_between(first, last, section.x);
    return std::abs(floor - section.floor) <= allowed.min && std::abs(roof - section.roof) <= allowed.max;
  });
}

/// The first section at which `height` is greater by `least` than somewhere on each side, or else the last.
template <typename Height>
std::size_t first_ridge(std::span<const Section> sections, double least, Height height) {
  double lowest = height(sections[0]);
  std::size_t top = 0;
  for (std::size_t i = 1; i < sections.size(); ++i) {
    const double here = height(sections[i]);
    if (height(sections[top]) - max(lowest, here) > least) return top;
    if (here < lowest || here > height(sections[top])) top = i;
    lowest = min(lowest, here);
  }
  return sections.size() - 1;
}

/// How far the floor drops from a section, going one `way`, for as long as it is sheer.
double sheer_drop(std::span<const Section> sections, std::size_t from, Side way) {
  std::size_t at = from;
  while (way == kLeft ? at > 0 : at + 1 < sections.size()) {
    const std::size_t next = way == kLeft ? at - 1 : at + 1;
    if (!is_sheer(sections[at], sections[next])) break;
    at = next;
  }
  return sections[from].floor - sections[at].floor;
}

bool is_cliff_top(std::span<const Section> sections, std::size_t at) {
  return (!is_sheer(sections[at - 1], sections[at]) && sheer_drop(sections, at, kRight) > kShortFall) ||
         (!is_sheer(sections[at + 1], sections[at]) && sheer_drop(sections, at, kLeft) > kShortFall);
}

}  // namespace

std::span<const Section> thinned(std::span<Section> sections, double tolerance) {
  std::size_t kept = 1;
  std::size_t anchor = 0;
  for (std::size_t i = 1; i < sections.size(); ++i) {
    const bool last = i + 1 == sections.size();
    if (!last && is_straight(sections.subspan(anchor + 1, i - anchor), sections[kept - 1], sections[i + 1], tolerance))
      continue;
    sections[kept++] = sections[i];
    anchor = i;
  }
  return sections.first(kept);
}

std::size_t first_split(std::span<const Section> sections, Grain grain, bool open_bottom) {
  const double least = kLeastRidge * grain.up;
  const std::size_t end = std::min(first_ridge(sections, least, [](const Section& each) { return each.floor; }),
                                   first_ridge(sections, least, [](const Section& each) { return -each.roof; }));
  for (std::size_t i = 1; i < end; ++i) {
    const bool hole_ends =
        open_bottom && sections[i].floor == 0 && (sections[i - 1].floor == 0) != (sections[i + 1].floor == 0);
    if (hole_ends || is_cliff_top(sections, i)) return i;
  }
  return end;
}

}  // namespace springwater
