#pragma once

#include "base/list.hpp"
#include "base/nodes.hpp"
#include "basin/basin.hpp"
#include "surface/displacement.hpp"
#include "surface/holds.hpp"
#include "surface/layout.hpp"

namespace springwater {

/// A row of nodes, and the interface of the model that moves them.
class Surface {
 public:
  Surface() = default;
  Surface(const Surface&) = delete;
  Surface& operator=(const Surface&) = delete;
  virtual ~Surface() = default;

  [[nodiscard]] virtual bool allocate(const Layout& layout);
  /// Takes options that have this surface's layout.
  virtual void tune(const Options& options, const Basin& basin) = 0;
  virtual void tick() = 0;
  /// `index` is a fractional node, `speed` px/s downward and `radius` px.
  virtual void splash(double index, double speed, double radius) = 0;
  /// Removes waves and holds.
  virtual void calm();
  /// Nothing is held, and what moves is too small to see.
  [[nodiscard]] virtual bool at_rest() const = 0;

  /// The most that a tick can cost, in inner steps of one node.
  [[nodiscard]] virtual double work() const = 0;

  [[nodiscard]] bool hold(const Hold& hold);
  void release(int index) { holds_.release(index); }
  /// Keeps the present shape as `last_y` and `last_u`.
  void remember();
  /// Whether output may look back at those.
  [[nodiscard]] bool remembers() const { return remembers_; }

  [[nodiscard]] Displacement& displacement() { return displacement_; }
  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Nodes& nodes() const { return nodes_; }

 protected:
  /// Puts a node that has just been taken hold of in its place.
  virtual void grab(const Hold& hold) = 0;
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
