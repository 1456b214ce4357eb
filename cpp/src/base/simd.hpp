// Four floats at a time, through the vector extension that Clang and GCC share.
// Only exactly rounded operations are used, so every target computes the same bits.
#pragma once

#include <algorithm>
#include <cstring>

#define SPRINGWATER_INLINE [[gnu::always_inline]] inline

namespace springwater {

using F4 = float __attribute__((vector_size(16)));

SPRINGWATER_INLINE F4 load(const float* from) {
  F4 value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

SPRINGWATER_INLINE void store(float* to, F4 value) { std::memcpy(to, &value, sizeof value); }
SPRINGWATER_INLINE F4 splat(float value) { return F4{value, value, value, value}; }

/// Hides a constant's value, so that it is made once before a loop. Browsers would build it anew on every turn.
SPRINGWATER_INLINE F4 hoisted(F4 constant) {
  const volatile F4 hidden = constant;
  return hidden;
}

SPRINGWATER_INLINE F4 min(F4 a, F4 b) { return b < a ? b : a; }
SPRINGWATER_INLINE F4 max(F4 a, F4 b) { return a < b ? b : a; }
SPRINGWATER_INLINE F4 abs(F4 a) { return max(a, -a); }

SPRINGWATER_INLINE F4 sqrt(F4 a) {
#if __has_builtin(__builtin_elementwise_sqrt)
  return __builtin_elementwise_sqrt(a);
#elif defined(__SSE__)
  return __builtin_ia32_sqrtps(a);
#else
  return F4{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
#endif
}

/// Lanes 0 to 3 are those of `a`, 4 to 7 those of `b`.
template <int A, int B, int C, int D>
SPRINGWATER_INLINE F4 shuffle(F4 a, F4 b) {
  return __builtin_shufflevector(a, b, A, B, C, D);
}

inline float largest(F4 a) {
  const F4 halves = max(a, shuffle<2, 3, 0, 1>(a, a));
  return std::max(halves[0], halves[1]);
}

}  // namespace springwater
