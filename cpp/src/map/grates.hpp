// Cutting a gap into cells, at the heights where its water can stand over air.
#pragma once

#include "map/cave.hpp"

namespace springwater {

/// A wider hole is a cliff on each side; over a narrower one, those would leave a slit of air in the lake.
inline constexpr int kWidestThroat = 4;

/// Whether a narrow shaft, of which this gap is a part, opens at a height into something wider.
bool is_throat(const Cave& cave, int column, const Gap& gap, int height);

/// Water that is to be put in a gap.
struct Band {
  double low = 0;   ///< the mean height of its underside
  double high = 0;  ///< its level
  double area = 0;
  Makeup makeup{};  // NOLINT(*-redundant-member-init): lets an initialiser leave it out
};

/// Makes the cells of one gap after another.
class Cutter {
 public:
  void begin(const Gap& gap);
  /// Asks for a grate, which it gets unless that is close to another or to an end of the gap.
  void add_grate(double height);
  void add_water(const Band& band);
  /// Appends the cells, with a further grate under any water that has air under it. False when memory has run out.
  [[nodiscard]] bool finish(const Cave& cave, List<Cell>& cells);

 private:
  void merge_bands(bool layered);
  void stack_bands(bool flows);
  void cut_at(double height, double clearance);

  Gap gap_{0, 1};
  List<float> grates_;
  List<Band> bands_;
  bool whole_ = true;  // false if memory has run out
};

}  // namespace springwater
