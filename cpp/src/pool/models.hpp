#pragma once

#include <memory>
#include <new>

#include "pool/surface.hpp"

namespace springwater {

/// What each model's file gives the rest of the core.
struct ModelDef {
  Layout (*layout)(const Options&);
  /// Refuses options that are in range, but that this model cannot run.
  Status (*check)(const Options&);
  /// Null when memory has run out.
  std::unique_ptr<Surface> (*make)();
};

extern const ModelDef kSprings, kColumns, kChain, kDispersive, kFlow;

inline const ModelDef& model_of(const Options& options) {
  constexpr std::array kInEnumOrder{&kSprings, &kColumns, &kChain, &kDispersive, &kFlow};
  static_assert(kInEnumOrder.size() == kModelNames.size());
  return *kInEnumOrder[static_cast<std::size_t>(options.model)];
}

template <typename ModelSurface>
std::unique_ptr<Surface> make_surface() {
  return std::unique_ptr<Surface>(new (std::nothrow) ModelSurface);
}

}  // namespace springwater
