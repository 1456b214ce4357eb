// The sections of a map's snapshot.
#include "map/state.hpp"
#include "snapshot/frame.hpp"
#include "snapshot/stored_options.hpp"

namespace springwater {
namespace {

void transfer(Archive& archive, MapLayout& layout, Roster& roster) {
  const Archive::Section section(archive, "MAP ");
  archive.whole(layout.columns, 1, limits::kMapSide);
  archive.whole(layout.rows, 1, limits::kMapSide);
  archive.number(layout.size);
  archive.point(layout.origin);
  archive.flag(layout.open_edges);
  archive.flag(layout.flows);
  if (archive.tail(roster.others() > 0)) roster.transfer(archive);
}

/// Transfers all but the layout and the options.
void transfer(Archive& archive, MapState& state) {
  state.simulation.transfer_clock(archive);
  state.map->transfer(archive);
  state.simulation.transfer_things(archive);
}

void read_version_2(Archive& archive, MapState& state) {
  state.simulation.transfer_clock(archive);
  state.map->read_version_2(archive);
  state.simulation.transfer_things(archive);
  if (!archive.sound() || state.simulation.bodies.empty()) return;
  // Its levels do not count the bodies in them. It opens at those, which then ease up by what the bodies displace.
  state.map->reoccupy();
  state.simulation.review_sleep();
}

Status read_into(MapState& state, std::span<const std::byte> sections, std::uint32_t version) {
  Archive archive(sections);
  MapLayout layout;
  state.map->roster = {};
  transfer(archive, layout, state.map->roster);
  List<Vec2> floor;
  const Options options = read_options(archive, floor);
  if (archive.newer()) return kNewer;
  if (!archive.sound() || !check(layout).ok() || (version <= 2 && state.map->roster.others() > 0)) return kUnsound;
  if (!state.map->cave.lay_out(layout)) return kNoMemory;
  if (!state.configure(options).ok()) return kUnsound;
  if (version > 2) {
    transfer(archive, state);
  } else {
    read_version_2(archive, state);
  }
  return state.map->make_room() ? outcome_of(archive) : kNoMemory;
}

}  // namespace

void TileWater::write(Archive& archive) const {
  MapLayout stored = layout();
  transfer(archive, stored, state_->map->roster);
  write_options(archive, simulation().options);
  transfer(archive, *state_);
}

Status TileWater::read(std::span<const std::byte> sections, std::uint32_t version) {
  if (!spare_) spare_ = MapState::make();
  if (const Status status = spare_ ? read_into(*spare_, sections, version) : kNoMemory; !status.ok()) return status;
  std::swap(state_, spare_);
  set_simulation(state_->simulation);
  return {};
}

}  // namespace springwater
