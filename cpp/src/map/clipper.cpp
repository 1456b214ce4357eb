#include "map/clipper.hpp"

#include "base/sort.hpp"
#include "map/cell.hpp"
#include "map/splitting.hpp"

namespace springwater {
namespace {

constexpr double kAcross = 0.125;  // px
constexpr double kUp = 0.05;       // px
constexpr double kFinest = 1. / 1024;
constexpr double kTallestWeld = 0.25;
constexpr int kNoLink = -1;

double thickness(const std::array<double, 2>& lower, const std::array<double, 2>& upper) {
  return max(upper[0] - lower[0], upper[1] - lower[1]);
}

}  // namespace

Grain::Grain(double tile_size) : up(max(kUp / tile_size, 2 * kFinest)) {
  while (across * tile_size > kAcross && across > kFinest) across /= 2;
}

bool GapList::add(const Gap& gap) {
  return entries_.append({gap.heights().min, sections_.size(), gap.sections().size()}) &&
         sections_.append_all(gap.sections());
}

void GapList::sort() {
  sort_by(entries_, [](const Entry& entry) { return std::pair{entry.lowest, entry.first}; });
}

void Clipper::begin(Grain grain, Range limits, bool open_bottom) {
  grain_ = grain;
  limits_ = limits;
  open_bottom_ = open_bottom;
  spanned_ = {1e300, -1e300};
  whole_ = true;
  edges_.clear();
  add({0, limits.min}, {1, limits.min}, kLimits);
  add({1, limits.max}, {0, limits.max}, kLimits);
}

void Clipper::add(Vec2 from, Vec2 to, Layer layer) {
  const int winding = to.x > from.x ? 1 : -1;
  if (winding < 0) std::swap(from, to);
  whole_ = edges_.append({from, to.x, (to.y - from.y) / (to.x - from.x), layer, winding}) && whole_;
}

void Clipper::add_open(const Gap& gap) {
  const std::span<const Section> all = gap.sections();
  for (std::size_t i = 1; i < all.size(); ++i) {
    add({all[i - 1].x, all[i - 1].floor}, {all[i].x, all[i].floor}, kOpen);
    add({all[i].x, all[i].roof}, {all[i - 1].x, all[i - 1].roof}, kOpen);
  }
}

void Clipper::add_edge(Vec2 from, Vec2 to) {
  if (from.x == to.x || max(from.x, to.x) <= 0 || min(from.x, to.x) >= 1) return;
  add(from, to, kPolygons);
  for (const double x : {from.x, to.x}) {
    const double height = mix(from.y, to.y, (clamp(x, 0, 1) - from.x) / (to.x - from.x));
    spanned_ = {min(spanned_.min, height), max(spanned_.max, height)};
  }
}

/// Lists the edges from `left` on, from the bottom up, and returns the x up to which they keep that order.
double Clipper::find_slab(double left) {
  double right = 1;
  lines_.clear();
  for (const Edge& edge : edges_) {
    if (edge.right <= left) continue;
    right = min(right, edge.left.x > left ? edge.left.x : edge.right);
    if (edge.left.x <= left) lines_.push({{edge.left.y + (left - edge.left.x) * edge.slope}, &edge});
  }
  for (;;) {
    for (auto& [heights, edge] : lines_) heights[1] = edge->left.y + (right - edge->left.x) * edge->slope;
    sort_by(lines_, [](const Line& line) { return std::pair{line.heights[0] + line.heights[1], line.edge}; });
    double crossing = right;
    for (std::size_t i = 1; i < lines_.size(); ++i) {
      const double first = lines_[i].heights[0] - lines_[i - 1].heights[0];
      const double last = lines_[i].heights[1] - lines_[i - 1].heights[1];
      if (min(first, last) > -grain_.up / 4) continue;
      const double x = grain_.snap(mix(left, right, first / (first - last)));
      if (x > left) crossing = min(crossing, x);
    }
    if (crossing == right) return right;
    right = crossing;
  }
}

/// Leaves only the floors and roofs of what is kept, in turn.
void Clipper::keep_borders(Keep keep) {
  std::array<int, 3> counts{};
  std::size_t kept = 0;
  for (const Line& line : lines_) {
    counts[line.edge->layer] += line.edge->winding;
    const bool open = counts[kOpen] > 0;
    const bool covered = counts[kPolygons] != 0 && counts[kLimits] > 0;
    const bool inside = keep == Keep::either ? open || covered : open && covered == (keep == Keep::both);
    if (inside == (kept % 2 == 1)) continue;
    if (kept > 0 && thickness(lines_[kept - 1].heights, line.heights) < grain_.up) {
      --kept;
    } else {
      lines_[kept++] = line;
    }
  }
  lines_.shrink(kept);
}

/// A crossing has been moved to the lattice, so two lines may pass each other a little. The steeper gives way.
void Clipper::order_ends() {
  for (const std::size_t end : {0U, 1U}) {
    for (std::size_t i = 1; i < lines_.size(); ++i) {
      double& lower = lines_[i - 1].heights[end];
      double& upper = lines_[i].heights[end];
      if (lower > upper && std::abs(lines_[i - 1].edge->slope) > std::abs(lines_[i].edge->slope))
        lower = max(upper, i > 1 ? lines_[i - 2].heights[end] : limits_.min);
      upper = max(upper, lower);
    }
    for (Line& line : lines_) line.heights[end] = max(line.heights[end], limits_.min);
  }
}

/// Joins a trapezoid to a gap, if there is no step between them but what the lattice has made.
bool Clipper::weld(Front& front, const Line& floor, const Line& roof) {
  Section& section = links_[static_cast<std::size_t>(front.link)].section;
  const auto meets = [&](double height, double slope, const Line& line) {
    const double steepest = max(std::abs(slope), std::abs(line.edge->slope));
    return std::abs(height - line.heights[0]) <= min(grain_.up + grain_.across * steepest, kTallestWeld);
  };
  const auto flatter = [](float height, double slope, const Line& line) {
    return std::abs(slope) <= std::abs(line.edge->slope) ? height : narrow(line.heights[0]);
  };
  if (front.goes_on || !meets(section.floor, front.floor_slope, floor) || !meets(section.roof, front.roof_slope, roof))
    return false;
  const Section joint{section.x, flatter(section.floor, front.floor_slope, floor),
                      flatter(section.roof, front.roof_slope, roof)};
  if (joint.roof <= joint.floor || min(section.roof, roof.heights[0]) <= max(section.floor, floor.heights[0]))
    return false;
  section = joint;
  front.goes_on = true;
  return true;
}

void Clipper::extend_fronts(double left, double right) {
  next_fronts_.clear();
  Front* front = fronts_.begin();
  const auto section_of = [&](const Front& each) { return links_[static_cast<std::size_t>(each.link)].section; };
  for (std::size_t i = 0; i + 1 < lines_.size(); i += 2) {
    const Line& floor = lines_[i];
    const Line& roof = lines_[i + 1];
    const auto add_link = [&](double x, std::size_t end, int before) {
      links_.push({{narrow(x), narrow(floor.heights[end]), narrow(roof.heights[end])}, before});
      return static_cast<int>(links_.size()) - 1;
    };
    while (front != fronts_.end() && section_of(*front).roof <= mix(floor.heights[0], roof.heights[0], 0.5)) ++front;
    const int start = front != fronts_.end() && weld(*front, floor, roof) ? front->link : add_link(left, 0, kNoLink);
    next_fronts_.push({add_link(right, 1, start), floor.edge->slope, roof.edge->slope});
  }
}

void Clipper::finish(const Front& front, GapList& gaps) {
  chain_.clear();
  for (int link = front.link; link != kNoLink; link = links_[static_cast<std::size_t>(link)].before)
    whole_ = chain_.append(links_[static_cast<std::size_t>(link)].section) && whole_;
  if (!whole_) return;
  std::ranges::reverse(chain_);
  std::span<const Section> rest = thinned(chain_, grain_.up / 2);
  while (rest.size() > 1) {
    const std::size_t last = first_split(rest, grain_, open_bottom_);
    const Gap gap(rest.first(last + 1));
    if (gap.area() > Cell::kBrim) whole_ = gaps.add(gap) && whole_;
    rest = rest.subspan(last);
  }
}

bool Clipper::run(Keep keep, GapList& gaps) {
  gaps.clear();
  links_.clear();
  fronts_.clear();
  const std::size_t most = edges_.size();
  if (!whole_ || !lines_.reserve(most) || !fronts_.reserve(most) || !next_fronts_.reserve(most)) return false;
  for (double left = 0; left < 1;) {
    const double right = find_slab(left);
    keep_borders(keep);
    order_ends();
    if (!links_.reserve(links_.size() + lines_.size())) return false;
    extend_fronts(left, right);
    for (const Front& front : fronts_) {
      if (!front.goes_on) finish(front, gaps);
    }
    std::swap(fronts_, next_fronts_);
    left = right;
  }
  for (const Front& front : fronts_) finish(front, gaps);
  gaps.sort();
  return whole_;
}

}  // namespace springwater
