#include "base/archive.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace springwater {

static_assert(std::endian::native == std::endian::little);

Hash& Hash::add(std::span<const std::byte> bytes) {
  std::uint32_t value = value_;
  for (std::size_t at = 0; at + 4 <= bytes.size(); at += 4) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data() + at, 4);
    value = std::rotl(value ^ word, 13) * 0x9E3779B1U;
  }
  value_ = value;
  return *this;
}

Archive::Section::Section(Archive& archive, std::string_view tag) : archive_(&archive), outer_end_(archive.end_) {
  std::array<std::uint32_t, 2> head{};  // the tag and the length
  std::memcpy(head.data(), tag.data(), tag.size());
  const bool present = !archive.reading_ || (archive.unread() >= sizeof head &&
                                             std::memcmp(archive.in_.data() + archive.size_, head.data(), 4) == 0);
  if (present) archive.copy(head.data(), sizeof head);
  start_ = archive.size_;
  if (!archive.reading_) return;
  archive.require(head[1] <= archive.unread());
  archive.end_ = start_ + (archive.sound_ ? head[1] : 0);
}

Archive::Section::~Section() {
  Archive& archive = *archive_;
  if (archive.reading_) {
    if (archive.unread() > 0) archive.note_newer();
    archive.size_ = std::exchange(archive.end_, outer_end_);
  } else if (start_ <= archive.out_.size()) {
    const auto length = static_cast<std::uint32_t>(archive.size_ - start_);
    std::memcpy(archive.out_.data() + start_ - sizeof length, &length, sizeof length);
  }
}

void Archive::append(std::span<const std::byte> bytes) {
  if (out_.empty()) hash_.add(bytes);
  if (!bytes.empty() && size_ + bytes.size() <= out_.size())
    std::memcpy(out_.data() + size_, bytes.data(), bytes.size());
  size_ += bytes.size();
}

void Archive::copy(void* value, std::size_t bytes) {
  if (!reading_) return append({static_cast<const std::byte*>(value), bytes});
  require(bytes <= unread() || unread() == 0);
  if (!sound_ || unread() == 0) {
    std::memset(value, 0, bytes);
    return;
  }
  std::memcpy(value, in_.data() + size_, bytes);
  size_ += bytes;
}

void Archive::word(std::uint32_t& value) { copy(&value, sizeof value); }

void Archive::whole(int& value, int low, int high) {
  copy(&value, sizeof value);
  require(value >= low && value <= high);
  if (!sound_) value = low;
}

void Archive::flag(bool& value) {
  int code = value ? 1 : 0;
  whole(code, 0, 1);
  value = code != 0;
}

void Archive::number(double& value, double low, double high) {
  copy(&value, sizeof value);
  require(value >= low && value <= high);
  if (!sound_) value = low;
}

void Archive::point(Vec2& value, double limit) {
  number(value.x, limit);
  number(value.y, limit);
}

void Archive::floats(float* values, std::size_t count, float low, float high, bool always) {
  const std::span all(values, count);
  bool any = always || (!reading_ &&
                        std::ranges::any_of(all, [](float value) { return std::bit_cast<std::uint32_t>(value) != 0; }));
  flag(any);
  if (any) copy(values, count * sizeof(float));
  if (!reading_) return;
  if (any) require(std::ranges::all_of(all, [=](float value) { return value >= low && value <= high; }));
  if (!any || !sound_) std::ranges::fill(all, 0.0F);
}

std::size_t Archive::length(std::size_t now, std::size_t most) {
  int count = static_cast<int>(now);
  whole(count, 0, static_cast<int>(reading_ ? std::min(most, unread() / 4) : most));
  return static_cast<std::size_t>(count);
}

}  // namespace springwater
