#pragma once

#include "base/archive.hpp"
#include "base/list.hpp"
#include "pool/basin.hpp"
#include "pool/displacement.hpp"
#include "pool/layout.hpp"
#include "pool/nodes.hpp"
#include "pool/swell.hpp"
#include "tank/holds.hpp"

namespace springwater {

/// Water that has left the surface at the brink of a cliff.
struct Spill {
  int face = 0;      ///< between this node and the next
  int side = 0;      ///< 1 if the drop is to the right, or -1
  Vec2 position;     ///< px
  double speed = 0;  ///< px/s, rightward
  double area = 0;   ///< px²
};

/// A row of nodes, and the interface of the model that moves them.
class Surface {
 public:
  Surface() = default;
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  virtual ~Surface() = default;

  [[nodiscard]] virtual bool allocate(const Layout& layout);
  /// Takes options that have this surface's layout. Returns whether water that was at rest now has to move.
  virtual bool tune(const Options& options, const Basin& basin) = 0;
  virtual void tick() = 0;
  /// `index` is a fractional node, `speed` px/s downward and `radius` px.
  virtual void splash(double index, double speed, double radius) = 0;
  /// `speed` is px/s rightward.
  virtual void slosh(double speed) = 0;
  /// Takes a y for each node, and a mean sideways speed for each or for none.
  virtual void reshape(std::span<const double> ys, std::span<const double> flows) = 0;
  /// Adds `area` px², or takes it. Returns what it moved: nothing, on a model that has no volume.
  /// `spread` is a factor on the width of the heap.
  virtual double pour(double /*index*/, double /*area*/, double /*spread*/) { return 0; }
  /// Removes waves and holds: the water is as it started.
  virtual void calm();
  /// Takes out the last of the motion, for sleep.
  virtual void settle() { calm(); }
  /// Nothing is held, and what moves is too small to see.
  [[nodiscard]] virtual bool at_rest() const = 0;
  /// The most that a tick can cost, in inner steps of one node.
  [[nodiscard]] virtual double work() const = 0;
  virtual void transfer(Archive& archive);

  /// Where the swell is to be written. By default it is laid over the nodes.
  [[nodiscard]] virtual SwellRow swell_row() const { return {nodes_}; }
  /// Call before a tick while there is swell.
  virtual void feel_swell() {}
  /// What ran over cliffs in the last tick. The caller must let it fall.
  [[nodiscard]] virtual std::span<const Spill> spills() const { return {}; }
  /// How hard each node broke in the last tick, 0 to 1, or null if none did.
  [[nodiscard]] virtual const float* breaking() const { return nullptr; }

  [[nodiscard]] bool hold(const Hold& hold);
  void release(int index) { holds_.release(index); }
  /// Keeps the present shape as `last_y` and `last_u`.
  void remember();
  /// The surface has jumped, and is to show so at once.
  void forget() { remembers_ = false; }
  /// Whether output may look back at those.
  [[nodiscard]] bool remembers() const { return remembers_; }

  [[nodiscard]] Displacement& displacement() { return displacement_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Nodes& nodes() const { return nodes_; }

 protected:
  /// Puts a node that has just been taken hold of in its place.
  virtual void grab(const Hold& /*hold*/) {}
  /// For a model to add its own arrays to.
  [[nodiscard]] Nodes& own_nodes() { return nodes_; }
  [[nodiscard]] const Holds& holds() const { return holds_; }

 private:
  Layout layout_;
  Nodes nodes_;
  List<float> storage_;
  Holds holds_;
  Displacement displacement_;
  bool remembers_ = false;
};

}  // namespace springwater
