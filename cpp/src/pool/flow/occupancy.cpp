#include "pool/flow/occupancy.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace springwater {
namespace {

constexpr double kApproach = 1.2 * kTick;  // share of the way, a tick: about as fast as waves would spread the rise
constexpr double kBalanced = 0.004;        // px
constexpr double kFullest = 0.9;           // the most of a lake that bodies can take up; at 1 it would rise without end
constexpr double kShoal = 8;               // px; shallower water takes less, so that no depth goes below zero
constexpr float kMostArea = 1e15F;         // px²

}  // namespace

void Occupancy::claim(int node, double area) {
  claimed_[node] = narrow(min(claimed_[node] + area, kMostArea));
  any_ = true;
}

void Occupancy::count(int node, double area) {
  counted_[node] = narrow(cap(counted_[node] + area, kMostArea));
  any_ = true;
}

void Occupancy::balance(const Channel& n, NodeRange lake) {
  double counted = 0;
  double claimed = 0;
  for (int i = lake.first; i <= lake.last; ++i) {
    counted += counted_[i];
    claimed += claimed_[i];
  }
  if (counted == 0 && claimed == 0) return;

  double volume = 0;
  double width = 0;
  const auto weight = [&](int i) { return min(n.depth(i) / kShoal, 1); };
  for (int i = lake.first; i <= lake.last; ++i) {
    volume += n.depth(i) * n.width(i);
    width += weight(i) * n.width(i);
  }
  // Bodies that overlap can claim more than there is room for.
  const double granted = min(claimed, kFullest * volume);
  const double missing = granted - counted;
  // Under a vast body, a smaller step would be lost in the rounding of what is counted, and never arrive.
  const double tolerance = max(kBalanced * width, counted * std::numeric_limits<float>::epsilon() / kApproach);
  const bool near = std::abs(missing) <= tolerance || width * kShoal < kFilm * n.spacing;
  balanced_ = balanced_ && near;
  const double wanted = adopts_               ? missing
                        : near && granted > 0 ? 0
                                              : max(missing * (near ? 1 : kApproach), -kShoal * width);
  // It is booked where the bodies are, so that each side keeps its own when a sill parts the lake.
  double booked = 0;
  for (int i = lake.first; i <= lake.last; ++i) {
    const double share = claimed > 0 ? std::exchange(claimed_[i], 0.0F) / claimed : counted_[i] / counted;
    counted_[i] = narrow(max(counted + wanted, 0) * share);
    booked += counted_[i];
  }
  any_ = true;
  if (adopts_ || width == 0) return;
  const double rise = (booked - counted) / width;
  for (int i = lake.first; i <= lake.last; ++i) n.raise(i, rise * weight(i));
}

void Occupancy::tick(const Channel& channel) {
  balanced_ = true;
  const bool any = std::exchange(any_, false);
  for (int first = 0; first < channel.count && any;) {
    const int last = channel.lake_end(first, channel.count - 1);
    balance(channel, {first, last});
    first = last + 1;
  }
  adopts_ = false;
}

double Occupancy::within(NodeRange range) const {
  double sum = 0;
  for (int i = range.first; i <= range.last && any_; ++i) sum += counted_[i];
  return sum;
}

void Occupancy::clear() {
  std::ranges::fill(storage_, 0.0F);
  any_ = adopts_ = false;
  balanced_ = true;
}

void Occupancy::transfer(Archive& archive, const Channel& channel) {
  archive.flag(any_);
  archive.flag(adopts_);
  bool unbalanced = !balanced_;
  archive.flag(unbalanced);
  balanced_ = !unbalanced;
  // Only the nodes under bodies have any.
  const std::span<float> counted(counted_, static_cast<std::size_t>(channel.count));
  const auto held = std::ranges::count_if(counted, [](float area) { return area != 0; });
  if (archive.reading()) std::ranges::fill(counted, 0.0F);
  int node = -1;
  for (std::size_t left = archive.length(static_cast<std::size_t>(held), counted.size()); left > 0; --left) {
    while (!archive.reading() && counted_[++node] == 0) continue;
    archive.whole(node, 0, channel.count - 1);
    archive.floats(counted_ + node, 1, -kMostArea, kMostArea);
  }
}

}  // namespace springwater
