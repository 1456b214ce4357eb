// The surface is the level at rest with the waves on it. Towards a lip that pours it draws down, and in a spout it is a
// sheet. Those shapes change its area a little, so it is then raised or lowered to match.
#include "vessel/surface.hpp"

#include "vessel/contents.hpp"
#include "vessel/overflow.hpp"

namespace springwater {
namespace {

constexpr double kDrawdownReach = 2.5;  // heads from a crest, over which the surface dips to it
constexpr double kOverCrest = 2. / 3;   // share of its head that water has at a crest
constexpr int kCorrections = 4;

/// Where a hollow's water leaves, or would, in the world.
struct Spout {
  Vec2 crest;
  Vec2 lip;
  double way;  // 1 if it pours to the right, or else -1
  Pouring pouring;
};

class ContentsTracer {
 public:
  ContentsTracer(const Body& body, const Motion& pose, double back, const Environment& environment)
      : hollow_(body.hollow.get()),
        position_(pose.position),
        turn_(cos_sin(pose.angle / kTau)),
        back_(back),
        still_(body, environment, pose) {
    const Vec2 down = down_in(pose.angle, environment);
    const double middle = in_world(hollow_->filling(body.filled(), down).centroid).x;
    for (std::size_t i = 0; i < spouts_.size(); ++i) {
      const Vec2 lip = in_world(hollow_->lips[i]);
      spouts_[i] = {in_world(crest_of(*hollow_, i, down)), lip, sign_of(lip.x - middle), hollow_->pourings[i]};
    }
  }

  void trace(std::span<SurfaceSample> out) const {
    Range xs{1e300, -1e300};
    for (const Edge& edge : hollow_->rim) xs = {min(xs.min, in_world(edge.from).x), max(xs.max, in_world(edge.from).x)};
    double wanted = 0;
    for (std::size_t i = 0; i < out.size(); ++i) {
      const double x = mix(xs.min, xs.max, static_cast<double>(i) / static_cast<double>(out.size() - 1));
      out[i] = {narrow(x), 0, narrow(hollow_->slosh.foam_at(still_.waterline.share_at(x)))};
      wanted += slice_at(x, still_.at(x)).depth;
    }
    double drop = 0;
    for (int pass = 0; pass < kCorrections; ++pass) {
      double excess = -wanted;
      double wet = 0;
      for (SurfaceSample& sample : out) {
        const double y = surface_at(sample.x, drop);
        const Slice slice = slice_at(sample.x, y);
        sample.y = narrow(y);
        excess += slice.depth;
        wet += slice.has_surface ? 1 : 0;
      }
      if (wet == 0 || std::abs(excess) < kFilm * wet / 10) return;
      drop += excess / wet;
    }
  }

 private:
  struct Slice {
    double depth = 0;  // px of the hollow that are under the surface
    double floor = -1e300;
    bool has_surface = false;
  };

  [[nodiscard]] Vec2 in_world(Vec2 point) const { return position_ + rotate(point, turn_); }

  [[nodiscard]] Slice slice_at(double x, double surface) const {
    Slice slice;
    for (const Edge& edge : hollow_->rim) {
      const Vec2 from = in_world(edge.from);
      const Vec2 to = in_world(edge.to);
      if ((from.x > x) == (to.x > x)) continue;
      const double y = mix(from.y, to.y, (x - from.x) / (to.x - from.x));
      slice.floor = max(slice.floor, y);
      slice.depth += sign_of(to.x - from.x) * max(y - surface, 0);
      slice.has_surface = slice.has_surface != (y > surface);
    }
    return slice;
  }

  [[nodiscard]] double surface_at(double x, double drop) const {
    const auto pond_at = [&](double at) {
      return still_.at(at) + hollow_->slosh.dip_at(still_.waterline.share_at(at), back_) + drop;
    };
    const double pond = pond_at(x);
    double y = pond;
    for (const auto& [crest, lip, way, pouring] : spouts_) {
      const double run = (lip.x - crest.x) * way;
      if (pouring.thickness == 0 && run <= 0) continue;
      const double head = pouring.thickness > 0 ? max(crest.y - pond_at(crest.x), 0) : 0;
      const double over_crest = run > 0 ? max(kOverCrest * head, pouring.thickness) : pouring.thickness;
      const double past = (x - crest.x) * way;
      const double sheet = past < 0
                               ? pond + max(head - over_crest, 0) * exp_minus(-past / (kDrawdownReach * head + kFilm))
                               : (past < run ? slice_at(x, 0).floor : lip.y) -
                                     mix(over_crest, pouring.thickness, past < run ? past / run : 1);
      y = max(y, mix(sheet, pond, pouring.choked));
    }
    return y;
  }

  const Hollow* hollow_;
  Vec2 position_;
  Vec2 turn_;
  double back_;
  StillContents still_;
  std::array<Spout, 2> spouts_{};
};

}  // namespace

void trace_contents(const Body& body, const Motion& pose, double back, const Environment& environment,
                    std::span<SurfaceSample> out) {
  ContentsTracer(body, pose, back, environment).trace(out);
}

}  // namespace springwater
