#pragma once

#include <algorithm>
#include <memory>
#include <new>

#include "base/archive.hpp"
#include "base/list.hpp"
#include "springwater/body.hpp"

namespace springwater {

/// Bodies of one kind, in order of id. It holds pointers, so that taking one out moves little.
template <typename Member>
class BodyList {
 public:
  /// Its id must be the highest. False when memory has run out.
  [[nodiscard]] bool add(Member&& member) {
    std::unique_ptr<Member> kept(new (std::nothrow) Member(std::move(member)));
    if (!kept || !members_.reserve(size() + 1)) return false;
    members_.push(std::move(kept));
    return true;
  }

  /// `size()` if there is none.
  [[nodiscard]] std::size_t index_of(BodyId id) const {
    if (size() == 0 || id < begin()[0]->id || id > end()[-1]->id) return size();
    // Ids rise by 1 or more, so it is no farther from either end than its id is from the one there.
    const auto* const first = end() - 1 - std::min<std::size_t>(end()[-1]->id - id, size() - 1);
    const auto* const last = begin() + std::min<std::size_t>(id - begin()[0]->id, size() - 1);
    const auto* const slot = std::partition_point(first, last, [id](const auto& each) { return each->id < id; });
    return (*slot)->id == id ? static_cast<std::size_t>(slot - begin()) : size();
  }

  [[nodiscard]] Member* find(BodyId id) const {
    const std::size_t index = index_of(id);
    return index < size() ? members_[index].get() : nullptr;
  }

  /// False for an index past the end.
  bool erase(std::size_t index) {
    if (index >= size()) return false;
    members_.erase(&members_[index]);
    return true;
  }

  /// No id may be above `last_id`, and there may be `most` members.
  void transfer_all(Archive& archive, BodyId last_id, std::size_t most) {
    const std::size_t count = archive.length(size(), most);
    if (!archive.reading()) {
      for (const auto& member : members_) transfer(archive, *member);
      return;
    }
    members_.clear();
    for (std::size_t i = 0; i < count && archive.sound(); ++i) {
      Member member;
      transfer(archive, member);
      archive.require(member.id > (i > 0 ? members_[i - 1]->id : 0) && member.id <= last_id);
      if (archive.sound()) archive.require(add(std::move(member)));
    }
  }

  [[nodiscard]] std::size_t size() const { return members_.size(); }
  [[nodiscard]] const std::unique_ptr<Member>* begin() const { return members_.begin(); }
  [[nodiscard]] const std::unique_ptr<Member>* end() const { return members_.end(); }
  Member& operator[](std::size_t index) const { return *members_[index]; }

 private:
  List<std::unique_ptr<Member>> members_;
};

}  // namespace springwater
