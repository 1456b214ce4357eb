#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "springwater/limits.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// A running hash, word by word. Any one changed word changes it.
class Hash {
 public:
  /// Takes whole 32-bit words.
  Hash& add(std::span<const std::byte> bytes);
  template <typename Plain>
  Hash& add_value(const Plain& plain) {
    return add(std::as_bytes(std::span(&plain, 1)));
  }
  [[nodiscard]] std::uint32_t value() const { return value_; }

 private:
  std::uint32_t value_ = 1;
};

/// Writes state or reads it. Each class lists its state once, in a `transfer` that serves both and the checksum.
///
/// Everything is little-endian 32-bit words and doubles. A value that is read is checked against its range; after a
/// fault all reads give the low end of theirs, so the caller can carry on and ask `sound` at the end.
///
/// State lies in sections, each a tag and a length. A section that is missing, and whatever is missing from the end of
/// one, reads as zeros. So state can grow at the end of any section; if its default is not 0, ask `more` first.
class Archive {
 public:
  /// No value of a real pool is larger, and products of a few stay finite.
  static constexpr double kLargest = 1e15;

  /// All that is transferred while this lives lies in one section.
  class Section {
   public:
    /// `tag` has four letters.
    Section(Archive& archive, std::string_view tag);
    Section(const Section&) = delete;
    Section& operator=(const Section&) = delete;
    ~Section();

   private:
    Archive* archive_;
    std::size_t start_ = 0;
    std::size_t outer_end_;
  };

  /// What does not fit `out` is only counted. With no `out` at all, it is hashed.
  explicit Archive(std::span<std::byte> out) : out_(out) {}
  explicit Archive(std::span<const std::byte> in) : in_(in), end_(in.size()), reading_(true) {}

  /// Writes bytes unchanged. They must be whole 32-bit words.
  void append(std::span<const std::byte> bytes);

  /// Reads what `append` wrote. The caller checks it.
  void read(std::span<std::byte> bytes) { copy(bytes.data(), bytes.size()); }

  void word(std::uint32_t& value);
  void whole(int& value, int low, int high);
  void flag(bool& value);
  void number(double& value, double low, double high);
  void number(double& value, double limit = kLargest) { number(value, -limit, limit); }
  void number(double& value, Range range) { number(value, range.min, range.max); }
  void point(Vec2& value, double limit = kLargest);
  /// Floats that are all 0 are stored as a single flag, unless `always` is set.
  void floats(float* values, std::size_t count, float low, float high, bool always = false);

  template <typename Enum>
  void choice(Enum& value, std::size_t choices) {
    int code = static_cast<int>(value);
    whole(code, 0, static_cast<int>(choices) - 1);
    value = static_cast<Enum>(code);
  }

  /// The length of a list. One that the rest of the bytes could not hold is a fault, so nothing is allocated for it.
  [[nodiscard]] std::size_t length(std::size_t now, std::size_t most);
  void require(bool condition) { sound_ = sound_ && (condition || !reading_); }

  [[nodiscard]] bool reading() const { return reading_; }
  [[nodiscard]] bool sound() const { return sound_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The bytes that are left in the present section.
  [[nodiscard]] std::size_t unread() const { return end_ - size_; }
  /// Whether the present section goes on. In writing it always does.
  [[nodiscard]] bool more() const { return !reading_ || unread() > 0; }
  /// Whether to transfer a last part of the section, which is written only if it is `needed`.
  [[nodiscard]] bool tail(bool needed) const { return reading_ ? unread() > 0 : needed; }
  /// Whether it held state that this version does not know.
  [[nodiscard]] bool newer() const { return newer_; }
  void note_newer() { newer_ = newer_ || sound_; }
  /// The hash of all that was written, if the archive has no `out`.
  [[nodiscard]] std::uint32_t checksum() const { return hash_.value(); }

 private:
  void copy(void* value, std::size_t bytes);

  std::span<std::byte> out_;
  std::span<const std::byte> in_;
  std::size_t size_ = 0;
  std::size_t end_ = 0;  // where the section that is being read ends
  Hash hash_;
  bool reading_ = false;
  bool sound_ = true;
  bool newer_ = false;
};

}  // namespace springwater
