#pragma once

#include "base/list.hpp"
#include "base/nodes.hpp"
#include "surface/dispersive.hpp"
#include "surface/layout.hpp"
#include "surface/models.hpp"

namespace springwater {

/// The nodes under one model, with what all models share: ends, held nodes and coming to rest.
class Surface {
 public:
  [[nodiscard]] bool allocate(const Layout& layout);
  /// Takes options that have this surface's layout.
  void tune(const Options& options);

  void tick();
  /// Keeps the present shape as `last_y` and `last_u`.
  void remember() const;
  void calm();
  /// Nothing is held, and what moves is too small to see.
  [[nodiscard]] bool at_rest() const { return at_rest_; }

  void splash(double index, double speed, double radius);
  /// Queues `area` px² of water that a body has pushed aside, spread `reach` px each side of `index`.
  /// `covered` px is the width of body that did it.
  void displace(double index, double reach, double area, double covered);
  [[nodiscard]] bool hold(int index, float u, float y);
  void release(int index);

  [[nodiscard]] const Layout& layout() const { return layout_; }
  [[nodiscard]] const Nodes& nodes() const { return nodes_; }

 private:
  struct Hold {
    int index;
    float u;
    float y;
  };

  void stir();
  void step();
  void pin() const;
  void take_in_displaced();
  void absorb() const;
  void settle();

  Layout layout_;
  Nodes nodes_;
  List<float> storage_;
  float* displaced_ = nullptr;  // px of height waiting for the next tick
  float* crowding_ = nullptr;   // how many bodies deep that came from
  float* scratch_ = nullptr;
  List<Hold> holds_;
  Dispersive dispersive_;

  Coefficients coefficients_;
  int substeps_ = 1;
  double absorption_ = 0;  // loss a tick at the far end of a margin
  bool pinned_ends_ = false;

  bool sideways_ = false;  // whether u and w can be other than 0
  bool any_displaced_ = false;
  int ticks_to_check_ = 0;
  int still_checks_ = 0;
  bool at_rest_ = true;
};

}  // namespace springwater
