#include "scene/reactions.hpp"

namespace springwater {

void ReactionLog::add(const Reaction& reaction) {
  constexpr double kClose = 12;  // px
  Reaction* nearest = nullptr;
  double least = list_.size() < kMost ? kClose : 1e300;
  for (Reaction& other : list_) {
    const double distance = length(other.place - reaction.place);
    if (other.rule != reaction.rule || distance >= least) continue;
    least = distance;
    nearest = &other;
  }
  if (nearest == nullptr) return list_.push(reaction);
  nearest->area += reaction.area;
  nearest->place = nearest->place + (reaction.place - nearest->place) * (reaction.area / nearest->area);
}

}  // namespace springwater
