#include "spray/coarsen.hpp"

#include <bit>

#include "base/math.hpp"
#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kSlack = 4;  // px by which a parcel may lag the end of the one before it, and still be joined to it
constexpr std::size_t kSlots = 2UL * limits::kParcels;

bool follows(const Falling& behind, const Falling& ahead) {
  const Parcel& a = ahead.parcel;
  const Parcel& b = behind.parcel;
  const double speed = max(length({a.vx, a.vy}), length({b.vx, b.vy}));
  return behind.liquid == ahead.liquid && length({a.x - b.x, a.y - b.y}) <= speed * kTick * ahead.ticks + kSlack;
}

/// Makes up to `merges` merges that leave no parcel with over `longest` ticks. Returns how many parcels are left.
std::size_t merge_pairs(std::span<Falling> parcels, float longest, std::size_t merges) {
  // A hash table with open addressing, from a stream to the last of its parcels that was kept.
  std::array<Falling*, kSlots> last{};
  std::size_t kept = 0;
  for (const Falling falling : parcels) {
    std::size_t slot = (std::bit_cast<std::uint32_t>(falling.parcel.stream) * 0x9E3779B1U >> 16U) % kSlots;
    while (last[slot] != nullptr && last[slot]->parcel.stream != falling.parcel.stream) slot = (slot + 1) % kSlots;
    Falling* const ahead = last[slot];
    if (merges > 0 && ahead != nullptr && ahead->ticks + falling.ticks <= longest && follows(falling, *ahead)) {
      ahead->parcel.area += falling.parcel.area;
      ahead->ticks += falling.ticks;
      --merges;
    } else {
      last[slot] = &(parcels[kept++] = falling);
    }
  }
  return kept;
}

}  // namespace

std::size_t coarsen(std::span<Falling> parcels, std::size_t wanted) {
  std::size_t count = parcels.size();
  for (int longest = 2; count > wanted && longest <= kCoarsest; longest *= 2)
    count = merge_pairs(parcels.first(count), static_cast<float>(longest), count - wanted);
  return count;
}

}  // namespace springwater
