#pragma once

#include "map/band_matrix.hpp"

namespace springwater {

/// Solves  storage_i x_i + Σ_j conductance_ij (x_i - x_j) = source_i  on a graph that is nearly all chains.
///
/// It eliminates the nodes with the fewest links first. A pivot is a storage plus conductances, so nothing is ever
/// subtracted. What is left of a mesh, such as a lake full of rubble, is solved as a band matrix. Where that would cost
/// too much, it drops some links, and adds their conductance to the storage.
class Network {
 public:
  /// No other call allocates, but for the band of a large mesh.
  [[nodiscard]] bool reserve(std::size_t nodes, std::size_t links);
  void clear() {
    nodes_.clear();
    links_.clear();
  }
  /// Nodes are numbered from 0.
  void add_node(double storage, double source) { nodes_.push({storage, source}); }
  void add_source(int node, double source) { at(node).value += source; }
  void add_storage(int node, double storage) { at(node).storage += storage; }
  /// Two nodes are linked once at most.
  void link(int a, int b, double conductance);
  void solve();
  [[nodiscard]] double value(int node) { return at(node).value; }

 private:
  static constexpr int kNone = -1;

  struct Node {
    double storage;     // once it is eliminated, its pivot
    double value;       // its source, until it is solved
    int first = kNone;  // the head of its list of links
    int degree = 0;
    int row = kNone;  // its place in the band matrix
    bool eliminated = false;
  };

  /// One direction of a link. The opposite direction is at this one's index ^ 1.
  struct Link {
    int to;
    int next;
    double conductance;
  };

  Node& at(int node) { return nodes_[static_cast<std::size_t>(node)]; }
  Link& link_at(int link) { return links_[static_cast<std::size_t>(link)]; }
  void prune(Node& node);
  void bridge(int a, int b, double conductance);
  void eliminate(int index);
  void eliminate_up_to(int degree);
  [[nodiscard]] bool solve_mesh();

  List<Node> nodes_;
  List<Link> links_;
  List<int> order_;
  List<int> mesh_;  // the node of each row
  BandMatrix band_;
  std::size_t most_links_ = 0;
};

}  // namespace springwater
