#include "map/touching.hpp"

namespace springwater {
namespace {

constexpr double kMostCrumbs = 3;  // what a crust would take of a liquid in a whole column, times this

class Finder {
 public:
  Finder(const Cave& cave, std::span<const ReactionDef> rules, Cell& top, double crust)
      : cave_(&cave), rules_(rules), top_(&top), strata_(strata_under(cave, top)), crust_(crust) {}

  void find_stacked() {
    std::optional<std::size_t> under;
    for (std::size_t rank = 0; rank < cave_->substances.count(); ++rank) {
      if (!strata_.has(rank)) continue;
      if (under) add_stacked(*under, rank);
      under = rank;
    }
  }

  void find_beside(Side side) {
    for (const Cell* cell = &Cave::bottom_of(*top_); cell <= top_; ++cell) {
      cave_->visit_beside(*cell, side, [&](Cell& other) {
        if (cave_->wet(other)) find_at_face(cave_->surface_of(other), side, opening(*cell, other, side));
      });
    }
  }

  Touchings found;

 private:
  [[nodiscard]] std::optional<std::size_t> rule_for(std::size_t first, std::size_t second) const {
    const std::span<const LiquidId> order = cave_->substances.order();
    for (std::size_t i = 0; i < rules_.size(); ++i) {
      const auto [a, b] = rules_[i].between;
      if (std::minmax(a, b) == std::minmax(order[first], order[second])) return i;
    }
    return {};
  }

  void add_stacked(std::size_t lower, std::size_t upper) {
    const std::optional<std::size_t> rule = rule_for(lower, upper);
    if (!rule || found.full()) return;
    const Gap gap = Cave::lowest_of(*top_).gap();
    const double boundary = strata_.heights[upper];
    const double whole = crust_ * top_->width();
    const double area = min(min(strata_.areas[lower], strata_.areas[upper]), whole);
    const double under = gap.area_under(boundary);
    const Range heights{gap.level_of(under - area), gap.level_of(under + area)};
    const Range xs{top_->column + gap.left(), top_->column + gap.right()};
    const Vec2 place = point_in(*cave_, *top_, boundary);
    const double clear = 2 * cave_->grain().up;
    const std::span<const LiquidId> order = cave_->substances.order();
    const bool is_crumbs = strata_.area_under(lower) == 0 && !Cave::bottom_of(*top_).grate &&
                           strata_.areas[lower] <= min(kMostCrumbs * crust_, strata_.areas[upper]);
    // The first part has the whole crust, so that it is built in one piece.
    found.push({*rule,
                {{{top_,
                   order[lower],
                   {{xs.min, heights.min}, {xs.max, heights.max}},
                   place,
                   point_in(*cave_, *top_, heights.min - clear)},
                  {top_, order[upper], {place, place}, place, point_in(*cave_, *top_, heights.max + clear)}}},
                place,
                top_->width(),
                area / whole,
                is_crumbs ? strata_.areas[lower] : 0});
  }

  void find_at_face(Cell& other, Side side, Range opening) {
    const Strata far = strata_under(*cave_, other);
    for (std::size_t own = 0; own < cave_->substances.count(); ++own) {
      for (std::size_t rank = 0; rank < cave_->substances.count() && strata_.has(own); ++rank) {
        if (rank == own || !far.has(rank)) continue;
        const Range heights{max(max(strata_.span(own).min, far.span(rank).min), opening.min),
                            min(min(strata_.span(own).max, far.span(rank).max), opening.max)};
        if ((heights.max - heights.min) * cave_->layout().size >= kFilm) add_beside(own, other, rank, side, heights);
      }
    }
  }

  void add_beside(std::size_t own, Cell& other, std::size_t rank, Side side, Range heights) {
    const std::optional<std::size_t> rule = rule_for(own, rank);
    if (!rule || found.full()) return;
    const Vec2 place{top_->column + top_->edge(side), mix(heights.min, heights.max, 0.5)};
    const double across = cave_->grain().across;
    const double depth = max(cave_->grain().snap(min(crust_, min(top_->width(), other.width()))), across);
    const auto part = [&](Cell& cell, std::size_t of, double way) {
      return Touching::Part{&cell, cave_->substances.order()[of],
                            box_of({place.x, heights.min}, {place.x + way * depth, heights.max}),
                            place + Vec2{way * across / 4, 0}, place + Vec2{way * (depth + across / 4), 0}};
    };
    found.push({*rule,
                {part(*top_, own, -outward(side)), part(other, rank, outward(side))},
                place,
                heights.max - heights.min,
                min((heights.max - heights.min) / crust_, 1)});
  }

  const Cave* cave_;
  std::span<const ReactionDef> rules_;
  Cell* top_;
  Strata strata_;
  double crust_;
};

}  // namespace

Touchings find_touchings(const Cave& cave, std::span<const ReactionDef> rules, Cell& top, double crust) {
  Finder finder(cave, rules, top, crust);
  finder.find_stacked();
  for (const Side side : {kLeft, kRight}) finder.find_beside(side);
  return finder.found;
}

}  // namespace springwater
