// How the format grows: what an older version did not store takes its default, and what a newer one did is refused.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>

#include "snapshot/stored_options.hpp"
#include "support.hpp"

namespace springwater::testing {
namespace {

/// A snapshot as 32-bit words, to be edited.
class Words {
 public:
  explicit Words(const Water& water) {
    const std::vector<std::byte> bytes = save(water);
    words_.resize(bytes.size() / 4);
    std::memcpy(words_.data(), bytes.data(), bytes.size());
  }

  [[nodiscard]] std::ptrdiff_t find(std::uint32_t word) const {
    return std::ranges::find(words_, word) - words_.begin();
  }
  [[nodiscard]] std::ptrdiff_t start_of(const char* section) const {
    std::uint32_t tag = 0;
    std::memcpy(&tag, section, sizeof tag);
    return find(tag);
  }
  [[nodiscard]] std::ptrdiff_t end_of(const char* section) const {
    const std::ptrdiff_t start = start_of(section);
    return start + 2 + *(words_.begin() + start + 1) / 4;
  }

  /// Within `section`, if one is named.
  void splice(const char* section, std::ptrdiff_t at, std::ptrdiff_t removed, const std::vector<std::uint32_t>& added) {
    if (section != nullptr)
      *(words_.begin() + start_of(section) + 1) += static_cast<std::uint32_t>(4 * (std::ssize(added) - removed));
    words_.insert(words_.erase(words_.begin() + at, words_.begin() + at + removed), added.begin(), added.end());
  }

  Error restore_into(Water& water) {
    words_[2] = static_cast<std::uint32_t>(4 * words_.size());
    words_[3] = Hash().add(std::as_bytes(std::span(words_).subspan(4))).value();
    return water.restore(std::as_bytes(std::span(words_))).error;
  }

 private:
  std::vector<std::uint32_t> words_;
};

Water busy() {
  Water water = make({.damping = 2, .rain = 30, .drag = 3});
  EXPECT_TRUE(water.drop_rock({300, -40}).ok() && water.add_source({{100, -100}}).ok());
  run(water, 20);
  return water;
}

TEST(Snapshot, GivesAMissingOptionItsDefault) {
  const Water saved = busy();
  Words words(saved);
  words.splice("OPTS", words.find(option_tag("damping")), 3, {});
  Water water = busy();
  ASSERT_EQ(words.restore_into(water), Error::none);
  EXPECT_EQ(water.options().damping, Options{}.damping);
  EXPECT_EQ(water.options().drag, 3);
  EXPECT_EQ(curve(water), curve(saved));
}

TEST(Snapshot, ReadsAMissingSectionAsEmpty) {
  const Water saved = busy();
  Words words(saved);
  words.splice(nullptr, words.start_of("STRM"), words.end_of("STRM") - words.start_of("STRM"), {});
  Water water = busy();
  // Twice, so that the second is read over a state that has a source.
  for (int i = 0; i < 2; ++i) ASSERT_EQ(words.restore_into(water), Error::none);
  EXPECT_TRUE(water.sources().empty());
  EXPECT_EQ(water.body(0).motion.position.y, saved.body(0).motion.position.y);
}

TEST(Snapshot, ReadsASectionThatEndsEarly) {
  Words words(busy());
  // Its last word counts the guests.
  words.splice("BODS", words.end_of("BODS") - 1, 1, {});
  Water water = make();
  ASSERT_EQ(words.restore_into(water), Error::none);
  EXPECT_EQ(water.checksum(), busy().checksum());
}

TEST(Snapshot, RefusesWhatOnlyANewerVersionKnows) {
  Words option(busy());
  option.splice("OPTS", option.end_of("OPTS"), 0, {option_tag("salinity"), 0, 0});
  Words field(busy());
  field.splice("DROP", field.end_of("DROP"), 0, {7});
  Words section(busy());
  section.splice(nullptr, section.end_of("BODS"), 0, {0x5757454E, 0});
  for (Words* words : {&option, &field, &section}) {
    Water water = make();
    EXPECT_EQ(words->restore_into(water), Error::newer_snapshot);
    EXPECT_EQ(water.checksum(), make().checksum());
  }
}

}  // namespace
}  // namespace springwater::testing
