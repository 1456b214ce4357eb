#include "vessel/hollow.hpp"

#include <algorithm>

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kStraight = 1e-9;   // rad; a smaller bend is rounding error
constexpr double kLeastRoom = 1e-6;  // share of the outline's area; a smaller pocket is rounding error

/// The corners of a simple outline that lie on its hull come in the hull's order, so the next is the outermost of those
/// that follow, as far as `last`. Of several in a line it is the first.
std::size_t next_on_hull(const List<Edge>& edges, std::size_t from, std::size_t last) {
  const auto way_to = [&](std::size_t i) { return edges[i % edges.size()].from - edges[from % edges.size()].from; };
  std::size_t best = from + 1;
  for (std::size_t i = from + 2; i <= last; ++i) {
    const double bend = cross(way_to(best), way_to(i));
    if (bend < 0 && -bend > kStraight * length(way_to(best)) * length(way_to(i))) best = i;
  }
  return best;
}

/// Makes the pocket whose walls are `walls` edges, from the one at `first`.
bool make_pocket(const List<Edge>& edges, std::size_t first, std::size_t walls, double capacity, Pocket& pocket) {
  if (!pocket.rim.reserve(walls + 1)) return false;
  for (std::size_t i = first; i < first + walls; ++i) pocket.rim.push(edges[i % edges.size()]);
  pocket.lips = {pocket.rim[0].from, pocket.rim.back().to};
  pocket.rim.push({pocket.lips[1], pocket.lips[0]});
  pocket.first_wall = first % edges.size();
  pocket.outline_edges = edges.size();
  pocket.capacity = capacity;
  return true;
}

}  // namespace

bool find_dips(const Shape& shape, List<Dip>& dips) {
  const List<Edge>& edges = shape.edges;
  if (shape.pieces.size() <= 1) return true;
  const auto edge = [&](std::size_t i) { return edges[i % edges.size()]; };
  const auto by_x = [](const Edge& each) { return std::pair{each.from.x, each.from.y}; };
  const auto leftmost = static_cast<std::size_t>(std::ranges::min_element(edges, {}, by_x) - edges.begin());
  for (std::size_t from = leftmost; from < leftmost + edges.size();) {
    const std::size_t to = next_on_hull(edges, from, leftmost + edges.size());
    double area = 0;
    for (std::size_t i = from; i < to; ++i)
      area -= cross(edge(i).from - edge(from).from, edge(i).to - edge(from).from) / 2;
    const bool roomy = area > kLeastRoom * shape.area && length(edge(to).from - edge(from).from) > 0;
    if (roomy && !(dips.append({}) && make_pocket(edges, from, to - from, area, dips.back()))) return false;
    from = to;
  }
  return true;
}

bool make_hollow(const Shape& shape, const Pocket& pocket, Hollow& hollow) {
  const List<Edge>& edges = shape.edges;
  const std::size_t walls = pocket.rim.size() - 1;
  Shape& envelope = hollow.envelope;
  if (!make_pocket(edges, pocket.first_wall, walls, pocket.capacity, hollow) ||
      !envelope.edges.reserve(edges.size() - walls + 1))
    return false;
  for (std::size_t i = walls; i < edges.size(); ++i) envelope.edges.push(edges[(pocket.first_wall + i) % edges.size()]);
  envelope.edges.push({hollow.lips[0], hollow.lips[1]});
  envelope.area = shape.area + hollow.capacity;
  envelope.gyration = shape.gyration;
  envelope.reach = shape.reach;
  return true;
}

bool Pocket::is_wall(std::size_t edge) const {
  return (edge + outline_edges - first_wall) % outline_edges < rim.size() - 1;
}

Vec2 Pocket::outward() const {
  const Vec2 along = lips[1] - lips[0];
  return Vec2{along.y, -along.x} * (1 / length(along));
}

}  // namespace springwater
