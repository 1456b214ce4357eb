#include "snapshot/frame.hpp"

#include <algorithm>
#include <cstring>

namespace springwater {
namespace {

constexpr std::uint32_t kVersion = 3;

struct Header {
  SnapshotKind kind = SnapshotKind::pool;
  std::uint32_t version = kVersion;
  std::uint32_t length = 0;
  std::uint32_t checksum = 0;
};

Error check_frame(std::span<const std::byte> bytes, Header& header) {
  const SnapshotKind wanted = header.kind;
  if (!bytes.empty()) std::memcpy(static_cast<void*>(&header), bytes.data(), std::min(bytes.size(), sizeof header));
  if ((header.kind != SnapshotKind::pool && header.kind != SnapshotKind::map) || header.version == 0)
    return Error::foreign_snapshot;
  if (header.kind != wanted) return Error::other_snapshot;
  if (header.version > kVersion) return Error::newer_snapshot;
  if (bytes.size() < std::max<std::size_t>(header.length, sizeof header)) return Error::cut_snapshot;
  const bool framed = header.length >= sizeof header && header.length % 4 == 0;
  const bool whole =
      framed && Hash().add(bytes.subspan(sizeof header, header.length - sizeof header)).value() == header.checksum;
  return whole ? Error::none : Error::altered_snapshot;
}

}  // namespace

std::span<std::byte> room_for_sections(std::span<std::byte> out) {
  return out.subspan(std::min(out.size(), sizeof(Header)));
}

std::size_t seal(SnapshotKind kind, std::span<std::byte> out, std::size_t size) {
  Header header{.kind = kind, .length = static_cast<std::uint32_t>(sizeof header + size)};
  if (out.size() < header.length) return header.length;
  header.checksum = Hash().add(room_for_sections(out).first(size)).value();
  std::memcpy(out.data(), &header, sizeof header);
  return header.length;
}

Status unseal(SnapshotKind kind, std::span<const std::byte>& bytes, std::uint32_t& version) {
  Header header{kind};
  if (const Error error = check_frame(bytes, header); error != Error::none) return {error, "bytes"};
  bytes = bytes.subspan(sizeof header, header.length - sizeof header);
  version = header.version;
  return {};
}

Status outcome_of(Archive& archive) {
  if (archive.unread() > 0) archive.note_newer();
  return archive.newer() ? kNewer : archive.sound() ? Status{} : kUnsound;
}

}  // namespace springwater
