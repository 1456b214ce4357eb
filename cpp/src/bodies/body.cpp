#include "bodies/body.hpp"

#include <limits>

#include "springwater/limits.hpp"
#include "vessel/contents.hpp"

namespace springwater {

namespace {

void transfer(Archive& archive, Traits& traits) {
  archive.flag(traits.kinematic);
  archive.point(traits.drag);
  archive.number(traits.wake);
  archive.flag(traits.upright);
  bool anchored = traits.anchor.has_value();
  double anchor = traits.anchor.value_or(0);
  archive.flag(anchored);
  archive.number(anchor);
  traits.anchor = anchored ? std::optional(anchor) : std::nullopt;
  archive.number(traits.bounce);
  archive.require(check(traits).ok());
}

void transfer(Archive& archive, Occupied& occupied) {
  bool occupies = occupied.any();
  archive.flag(occupies);
  if (!occupies) return;
  archive.point(occupied.place);
  for (double* area : {&occupied.area, &occupied.wanted}) archive.number(*area, kHugestMass);
}

/// Transfers what it has of other liquids than water, if anything.
void transfer_liquids(Archive& archive, Body& body) {
  const std::span<Occupied> others = std::span(body.occupied).subspan(1);
  const bool plain = body.makeup.is_water() && body.wetting.makeup.is_water() && body.wetting.entered == 0 &&
                     std::ranges::all_of(body.dips, &Makeup::is_water, &Dip::makeup) &&
                     std::ranges::none_of(others, &Occupied::any);
  if (!archive.tail(!plain)) return;
  body.makeup.transfer(archive);
  for (Dip& dip : body.dips) dip.makeup.transfer(archive);
  body.wetting.makeup.transfer(archive);
  archive.word(body.wetting.entered);
  for (Occupied& occupied : others) transfer(archive, occupied);
}

}  // namespace

Status check(const Traits& traits) {
  const auto refuse = [](const char* subject) { return Status{Error::out_of_range, subject}; };
  if (!limits::kFactor.holds(traits.drag.x) || !limits::kFactor.holds(traits.drag.y)) return refuse("drag");
  if (!limits::kFactor.holds(traits.wake)) return refuse("wake");
  if (!limits::kPosition.holds(traits.anchor.value_or(0))) return refuse("anchor");
  if (!limits::kFriction.holds(traits.friction)) return refuse("friction");
  return limits::kBounce.holds(traits.bounce) ? Status{} : refuse("bounce");
}

void transfer(Archive& archive, Motion& motion) {
  archive.point(motion.position);
  archive.number(motion.angle);
  archive.point(motion.velocity, limits::kBodySpeed);
  archive.number(motion.spin, 2 * limits::kBodySpin);
}

void transfer(Archive& archive, Body& body, bool built_in) {
  const Archive::Section section(archive, "BODY");
  archive.word(body.id);
  archive.number(body.tag, std::numeric_limits<double>::max());
  transfer(archive, body.traits);
  transfer(archive, body.shape);
  if (built_in && archive.reading() && archive.sound())
    archive.require(cut_into_pieces(body.shape) && find_dips(body.shape, body.dips));
  transfer(archive, body.motion);
  auto& [submerged, added_mass, entrained, since_shedding, wet, makeup, entered] = body.wetting;
  for (double* amount : {&added_mass, &entrained, &since_shedding}) archive.number(*amount, 0, kHugestMass);
  archive.number(submerged, 0, 1);
  archive.flag(wet);
  if (!archive.more()) return;
  archive.flag(body.traits.collide);
  archive.number(body.traits.friction, limits::kFriction);
  transfer_contents(archive, body);
  transfer(archive, body.occupied[kWater]);
  for (Dip& dip : body.dips) archive.number(dip.contents, 0, Archive::kLargest);
  transfer_hollow(archive, body);
  transfer_liquids(archive, body);
}

}  // namespace springwater
