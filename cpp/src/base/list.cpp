#include "base/list.hpp"

namespace springwater {

void* move_to_larger(void* block, std::size_t used, std::size_t bytes) {
  void* const larger = std::malloc(bytes);
  if (larger == nullptr) return nullptr;
  if (used > 0) std::memcpy(larger, block, used);
  std::free(block);
  return larger;
}

}  // namespace springwater
