#include "map/network.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr std::size_t kFill = 3;         // links that elimination may add, for each node
constexpr int kMostBridged = 24;         // the most links of one node that are bridged; the cost is its square
constexpr std::size_t kLeastMesh = 32;   // nodes
constexpr std::size_t kWidestBand = 96;  // on average; the cost is its square

}  // namespace

bool Network::reserve(std::size_t nodes, std::size_t links) {
  return nodes_.reserve(nodes) && order_.reserve(nodes) && mesh_.reserve(nodes) && band_.reserve(nodes) &&
         links_.reserve(2 * (links + kFill * nodes));
}

void Network::link(int a, int b, double conductance) {
  const auto index = static_cast<int>(links_.size());
  links_.push({b, std::exchange(at(a).first, index), conductance});
  links_.push({a, std::exchange(at(b).first, index + 1), conductance});
  ++at(a).degree;
  ++at(b).degree;
}

/// Drops its links to nodes that are eliminated.
void Network::prune(Node& node) {
  for (int* link = &node.first; *link != kNone;) {
    if (at(link_at(*link).to).eliminated) {
      *link = link_at(*link).next;
    } else {
      link = &link_at(*link).next;
    }
  }
}

void Network::bridge(int a, int b, double conductance) {
  if (at(a).degree > at(b).degree) std::swap(a, b);
  prune(at(a));
  for (int link = at(a).first; link != kNone; link = link_at(link).next) {
    if (link_at(link).to != b) continue;
    link_at(link ^ 1).conductance = link_at(link).conductance += conductance;
    return;
  }
  if (links_.size() < most_links_) return link(a, b, conductance);
  at(a).storage += conductance;
  at(b).storage += conductance;
}

/// The star-mesh transform: each neighbour takes its share of the node, and is linked to each of the others.
void Network::eliminate(int index) {
  Node& node = at(index);
  prune(node);
  node.eliminated = true;
  order_.push(index);
  const double storage = node.storage;
  for (int link = node.first; link != kNone; link = link_at(link).next) node.storage += link_at(link).conductance;
  for (int link = node.first; link != kNone; link = link_at(link).next) {
    const auto [to, next, conductance] = link_at(link);
    const double share = conductance / node.storage;
    const bool bridged = node.degree <= kMostBridged;
    at(to).storage += share * (bridged ? storage : node.storage - conductance);
    at(to).value += share * node.value;
    --at(to).degree;
    for (int other = next; other != kNone && bridged; other = link_at(other).next)
      bridge(to, link_at(other).to, share * link_at(other).conductance);
  }
}

// Nodes are found by a search from the first, so from the last a chain falls in one pass, and adds no link.
void Network::eliminate_up_to(int degree) {
  for (auto index = static_cast<int>(nodes_.size()); index-- > 0;) {
    if (!at(index).eliminated && at(index).degree <= degree) eliminate(index);
  }
}

/// Solves the nodes that are left, unless their band is too wide. A search from one end, as by Cuthill and McKee, gives
/// linked nodes rows that are close.
bool Network::solve_mesh() {
  mesh_.clear();
  band_.clear();
  const auto reach = [&](int index, int first) {
    if (at(index).eliminated || at(index).row != kNone) return;
    at(index).row = static_cast<int>(mesh_.size());
    mesh_.push(index);
    band_.add_row(static_cast<std::size_t>(first));
  };
  std::size_t next = 0;
  for (auto start = static_cast<int>(nodes_.size()); start-- > 0;) {
    for (reach(start, static_cast<int>(next)); next < mesh_.size(); ++next) {
      Node& node = at(mesh_[next]);
      prune(node);
      for (int link = node.first; link != kNone; link = link_at(link).next) reach(link_at(link).to, node.row);
    }
  }
  if (band_.entries() > kWidestBand * mesh_.size() || !band_.zero()) return false;
  for (std::size_t row = 0; row < mesh_.size(); ++row) {
    const Node& node = at(mesh_[row]);
    double pivot = node.storage;
    for (int link = node.first; link != kNone; link = link_at(link).next) {
      const auto column = static_cast<std::size_t>(at(link_at(link).to).row);
      pivot += link_at(link).conductance;
      if (column < row) band_.at(row, column) -= link_at(link).conductance;
    }
    band_.at(row, row) = pivot;
    band_.value(row) = node.value;
  }
  band_.solve();
  for (std::size_t row = 0; row < mesh_.size(); ++row) at(mesh_[row]).value = band_.value(row);
  return true;
}

void Network::solve() {
  most_links_ = links_.size() + 2 * kFill * nodes_.size();
  order_.clear();
  for (int degree = 1; order_.size() < nodes_.size(); degree += 1 + degree / 4) {
    if (degree == 3 && nodes_.size() - order_.size() >= kLeastMesh && solve_mesh()) break;
    eliminate_up_to(degree);
  }
  for (std::size_t i = order_.size(); i-- > 0;) {
    Node& node = at(order_[i]);
    for (int link = node.first; link != kNone; link = link_at(link).next)
      node.value += link_at(link).conductance * at(link_at(link).to).value;
    node.value /= node.storage;
  }
}

}  // namespace springwater
