// The snapshots of a pool.
#include "arguments.hpp"
#include "builds/full.hpp"
#include "flow/flow.hpp"
#include "pool/models.hpp"
#include "snapshot/frame.hpp"
#include "snapshot/stored_options.hpp"
#include "snapshot/version_1.hpp"
#include "tank/tank.hpp"

namespace springwater {
namespace {

/// All but the options. No `transfer` is virtual, so that a build without snapshots links none.
void transfer_state(Archive& archive, Simulation& simulation) {
  simulation.transfer_clock(archive);
  if (simulation.options.model == Model::flow) {
    static_cast<Flow&>(pool_of(simulation)).transfer(archive);
  } else {
    static_cast<Tank&>(pool_of(simulation)).transfer(archive);
  }
  effects_of(simulation).transfer(archive);
  fleet_of(simulation).transfer(archive);
}

Archive write(Simulation& simulation, std::span<std::byte> out) {
  Archive archive(out);
  write_options(archive, simulation.options);
  transfer_state(archive, simulation);
  return archive;
}

Status upgrade(std::span<const std::byte> old, List<std::byte>& sections) {
  Archive counter{std::span<std::byte>()};
  if (!upgrade_version_1(old, counter)) return kUnsound;
  if (!sections.allocate(counter.size())) return kNoMemory;
  Archive out{std::span(sections.begin(), sections.size())};
  return upgrade_version_1(old, out) ? Status{} : kUnsound;
}

/// Reuses `simulation` if it has the same options.
Status read(std::span<const std::byte> sections, std::unique_ptr<Simulation>& simulation) {
  Archive archive(sections);
  List<Vec2> floor;
  const Options options = read_options(archive, floor);
  if (archive.newer()) return kNewer;
  // The heights are always stored, so a few bytes cannot ask for a huge pool.
  if (!archive.sound() || !check(options).ok() ||
      archive.unread() / 4 < static_cast<std::size_t>(model_of(options)->layout(options).count))
    return kUnsound;

  if (!simulation || !same_options(simulation->options, options)) {
    simulation = Simulation::make();
    if (!simulation || !configure_pool(*simulation, options).ok()) {
      simulation.reset();
      return kNoMemory;
    }
  }
  transfer_state(archive, *simulation);
  return outcome_of(archive);
}

}  // namespace

std::size_t Water::save(std::span<std::byte> out) const {
  return seal(SnapshotKind::pool, out, write(*simulation_, room_for_sections(out)).size());
}

std::uint32_t Water::checksum() const { return write(*simulation_, {}).checksum(); }

Status Water::restore(std::span<const std::byte> bytes) {
  std::span<const std::byte> sections = bytes;
  std::uint32_t version = 0;
  if (const Status status = unseal(SnapshotKind::pool, sections, version); !status.ok()) return status;
  List<std::byte> upgraded;
  if (version == 1) {
    if (const Status status = upgrade(sections, upgraded); !status.ok()) return status;
    sections = {upgraded.begin(), upgraded.size()};
  }
  const Status status = read(sections, spare_);
  if (status.ok()) std::swap(simulation_, spare_);
  return status;
}

}  // namespace springwater
