// A snapshot is four 32-bit words: "SPWT", the format's version, the length in bytes and the hash of all that follows.
// Then come the options, and Simulation::transfer. A change to any `transfer` is a new version, and the old must still
// be read: cpp/tests/snapshots has samples.
#include <algorithm>
#include <bit>
#include <cstring>
#include <new>

#include "option_fields.hpp"
#include "pool/models.hpp"
#include "simulation.hpp"

namespace springwater {
namespace {

constexpr std::uint32_t kMagic = 0x54575053;
constexpr std::uint32_t kVersion = 1;

struct Header {
  std::uint32_t magic = kMagic;
  std::uint32_t version = kVersion;
  std::uint32_t length = 0;
  std::uint32_t checksum = 0;
};

/// When reading, the floor goes into `floor`.
void transfer(Archive& archive, Options& options, List<Vec2>& floor) {
  visit_options(options, [&]<typename Field>(const char* /*name*/, Field& field, const auto& allowed) {
    if constexpr (std::is_same_v<Field, double>) {
      archive.number(field, allowed);
    } else if constexpr (std::is_same_v<Field, int>) {
      archive.whole(field, 0, static_cast<int>(allowed.max));
    } else if constexpr (std::is_same_v<Field, bool>) {
      archive.flag(field);
    } else if constexpr (std::is_enum_v<Field>) {
      archive.choice(field, allowed.size());
    } else {
      archive.word(field);
    }
  });
  const std::size_t count = archive.length(options.floor.size(), static_cast<std::size_t>(limits::kFloorPoints.max));
  if (archive.reading()) {
    archive.require(floor.allocate(count));
    options.floor = {floor.begin(), floor.size()};
  }
  for (std::size_t i = 0; i < options.floor.size(); ++i) {
    Vec2 point = options.floor[i];
    archive.point(point);
    if (archive.reading()) floor[i] = point;
  }
}

Archive write(Simulation& simulation, std::span<std::byte> out) {
  Archive archive(out);
  List<Vec2> unused;
  transfer(archive, simulation.options, unused);
  simulation.transfer(archive);
  return archive;
}

/// Whether a pool's options are those that these bytes hold.
bool has_options(Simulation& simulation, const Options& options) {
  const auto same = [](Vec2 a, Vec2 b) { return a.x == b.x && a.y == b.y; };
  const Options& own = simulation.options;
  const auto equal = [&](const OptionRule& rule) {
    return std::bit_cast<std::uint64_t>(own.*rule.field) == std::bit_cast<std::uint64_t>(options.*rule.field);
  };
  return std::ranges::all_of(kOptionRules, equal) && own.nodes == options.nodes && own.seed == options.seed &&
         own.model == options.model && own.ends == options.ends && own.impact == options.impact &&
         own.spray == options.spray && std::ranges::equal(own.floor, options.floor, same);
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

}  // namespace

std::size_t Water::save(std::span<std::byte> out) const {
  const Archive archive = write(*simulation_, out.subspan(std::min(out.size(), sizeof(Header))));
  const Header header{.length = static_cast<std::uint32_t>(sizeof header + archive.size()),
                      .checksum = archive.checksum()};
  if (out.size() >= header.length) std::memcpy(out.data(), &header, sizeof header);
  return header.length;
}

std::uint32_t Water::checksum() const { return write(*simulation_, {}).checksum(); }

Status Water::restore(std::span<const std::byte> bytes) {
  constexpr Status kUnsound{Error::unsound_snapshot, "bytes"};
  Header header;
  if (const Error error = check_frame(bytes, header); error != Error::none) return {error, "bytes"};
  Archive archive(bytes.subspan(sizeof header, header.length - sizeof header));
  Options options;
  List<Vec2> floor;
  transfer(archive, options, floor);
  // The heights are always stored, so a few bytes cannot ask for a huge pool.
  if (!archive.sound() || !check(options).ok() ||
      archive.unread() / 4 < static_cast<std::size_t>(model_of(options).layout(options).count))
    return kUnsound;

  if (!spare_ || !has_options(*spare_, options)) {
    spare_.reset(new (std::nothrow) Simulation);
    if (!spare_ || !spare_->configure(options).ok()) {
      spare_.reset();
      return {Error::out_of_memory, "snapshot"};
    }
  }
  spare_->transfer(archive);
  if (!archive.sound() || archive.unread() > 0) return kUnsound;
  std::swap(simulation_, spare_);
  return {};
}

}  // namespace springwater
