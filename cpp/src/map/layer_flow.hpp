#pragma once

#include "map/lake.hpp"
#include "map/network.hpp"
#include "map/strata.hpp"

namespace springwater {

/// What a face's liquid keeps, gains and loses in a tick between equal heads, whichever liquid it is.
struct Momentum {
  double upstream = 0;   ///< the speed of what comes in from behind
  double carry = 0;      ///< 1/s at which that replaces it
  double loss = 0;       ///< 1/s
  double deepening = 1;  ///< a factor on the push of the heads
};

/// Whether a face's liquid falls, or runs as a sheet down a slope: its depth past the face then holds nothing back.
inline bool is_running_down(Lake& lake, const Face& face) {
  return face.falls() || min(lake.site(face.from).level, lake.site(face.to).level) < face.sill;
}

/// 1/s at which a thick liquid loses its speed in a face, in which it stands `height` high. `thickness` is in tiles²/s.
/// `taper` is its depth on the shallower side over that on the deeper.
double viscous_loss(Lake& lake, const Face& face, double thickness, double height, double taper);

/// The part of a lake's step that tells its liquids apart. Each layer in a face has a speed of its own, and the one
/// solve for the heads moves them all. The calls come in this order.
class LayerFlow {
 public:
  /// Finds the layers, and measures the heads of full cells in the lake's heaviest liquid. False when memory has run
  /// out.
  [[nodiscard]] bool begin(const Cave& cave, Lake& lake, double gravity);
  /// Gives a face the mean speed and yield of its layers.
  void drive(std::size_t index, const Momentum& momentum);
  /// Shares out the flux of each face among the liquids, and moves those.
  void carry(Network& network);
  /// Puts the layers of each column in order, and measures each head in its own cell's liquid again.
  void finish();
  /// Whether the lake has any thick liquid.
  [[nodiscard]] bool has_thick() const;

 private:
  /// One liquid in one face. Its speed is `speed + yield * (the difference of the heads)`.
  struct Layer {
    [[nodiscard]] bool is_there() const { return share > 0 || offered[0] || offered[1]; }
    /// Whether the cell that it comes from has it at the face.
    [[nodiscard]] bool can_flow() const { return offered[speed > 0 ? 0 : 1]; }

    double share = 0;  // of the face's area
    double speed = 0;
    double yield = 0;
    double taper = 1;
    double given_way = 0;           // the speed that the solves for its boundaries add
    std::array<bool, 2> offered{};  // whether `from` and `to` have it at the face
  };

  struct Passage {
    std::array<Layer, limits::kLiquids> layers;  // by rank
    double conductance = 0;                      // for the boundary that is being solved
  };

  /// The layers of a face, summed on each side of one boundary.
  struct Split {
    double flux_under = 0;
    double yield_under = 0;
    double yield_over = 0;
  };

  struct Store {
    Strata strata;
    double density = 1;  // of the liquid of which it has most
    double base = 0;     // the head at which its top has only the pressure of its air
  };

  using Ranked = std::array<double, limits::kLiquids>;

  [[nodiscard]] Store& store(int site) { return stores_[static_cast<std::size_t>(site)]; }
  [[nodiscard]] const Substance& ranked(std::size_t rank) const;
  [[nodiscard]] std::array<float, limits::kLiquids>* slips_of(const Face& face) const;
  [[nodiscard]] double potential(int site, std::size_t rank, const Face& face);
  [[nodiscard]] Ranked depths_at(int site, const Face& face);
  void share_out(const Face& face, const Ranked& speeds, Passage& passage);
  [[nodiscard]] Ranked drives_at(const Face& face, const Passage& passage);
  void part_alike(const Face& face, Passage& passage);
  void take_heads(const Face& face, Passage& passage);
  [[nodiscard]] Split split_at(const Face& face, const Passage& passage, std::size_t rank) const;
  void solve_boundary(std::size_t rank, Network& network);
  void give_way(Passage& passage, std::size_t rank, double speed) const;
  void keep_slips(Face& face, const Passage& passage);
  [[nodiscard]] Volumes fluxes_of(const Face& face, const Passage& passage) const;

  const Cave* cave_ = nullptr;
  Lake* lake_ = nullptr;
  double gravity_ = 0;   // tiles/s²
  double heaviest_ = 1;  // the density of the lake's heaviest liquid
  std::size_t count_ = 1;
  std::array<bool, limits::kLiquids> present_{};  // in the lake, by rank
  std::size_t lowest_ = 0;                        // the least and the greatest of those ranks
  std::size_t highest_ = 0;
  List<Store> stores_;
  List<Passage> passages_;
};

}  // namespace springwater
