// A snapshot is four 32-bit words: "SPWT", the format's version, the length in bytes and the hash of all that follows.
// Then come its sections, as base/archive.hpp lays them out. Adding an option, a section, or state at the end of a
// section needs no new version. Any other change does, with an upgrade from the old: cpp/tests/snapshots has samples.
#include <algorithm>
#include <cstring>

#include "arguments.hpp"
#include "builds/full.hpp"
#include "flow/flow.hpp"
#include "pool/models.hpp"
#include "snapshot/stored_options.hpp"
#include "snapshot/version_1.hpp"
#include "tank/tank.hpp"

namespace springwater {
namespace {

constexpr std::uint32_t kMagic = 0x54575053;
constexpr std::uint32_t kVersion = 2;
constexpr Status kUnsound{Error::unsound_snapshot, "bytes"};
constexpr Status kNoMemory{Error::out_of_memory, "snapshot"};

struct Header {
  std::uint32_t magic = kMagic;
  std::uint32_t version = kVersion;
  std::uint32_t length = 0;
  std::uint32_t checksum = 0;
};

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

Error check_frame(std::span<const std::byte> bytes, Header& header) {
  if (!bytes.empty()) std::memcpy(static_cast<void*>(&header), bytes.data(), std::min(bytes.size(), sizeof header));
  if (header.magic != kMagic || header.version == 0) return Error::foreign_snapshot;
  if (header.version > kVersion) return Error::newer_snapshot;
  if (bytes.size() < std::max<std::size_t>(header.length, sizeof header)) return Error::cut_snapshot;
  const bool framed = header.length >= sizeof header && header.length % 4 == 0;
  const bool whole =
      framed && Hash().add(bytes.subspan(sizeof header, header.length - sizeof header)).value() == header.checksum;
  return whole ? Error::none : Error::altered_snapshot;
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
  constexpr Status kNewer{Error::newer_snapshot, "bytes"};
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
  if (archive.unread() > 0) archive.note_newer();
  return archive.newer() ? kNewer : archive.sound() ? Status{} : kUnsound;
}

}  // namespace

std::size_t Water::save(std::span<std::byte> out) const {
  const std::span<std::byte> sections = out.subspan(std::min(out.size(), sizeof(Header)));
  const std::size_t size = write(*simulation_, sections).size();
  Header header{.length = static_cast<std::uint32_t>(sizeof header + size)};
  if (out.size() < header.length) return header.length;
  header.checksum = Hash().add(sections.first(size)).value();
  std::memcpy(out.data(), &header, sizeof header);
  return header.length;
}

std::uint32_t Water::checksum() const { return write(*simulation_, {}).checksum(); }

Status Water::restore(std::span<const std::byte> bytes) {
  Header header;
  if (const Error error = check_frame(bytes, header); error != Error::none) return {error, "bytes"};
  std::span<const std::byte> sections = bytes.subspan(sizeof header, header.length - sizeof header);
  List<std::byte> upgraded;
  if (header.version == 1) {
    if (const Status status = upgrade(sections, upgraded); !status.ok()) return status;
    sections = {upgraded.begin(), upgraded.size()};
  }
  const Status status = read(sections, spare_);
  if (status.ok()) std::swap(simulation_, spare_);
  return status;
}

}  // namespace springwater
