#pragma once

#include "base/archive.hpp"

namespace springwater {

/// Rewrites what follows the header of a version 1 snapshot in the sections of version 2. It checks no value but those
/// that say how long the others are. False if they do not add up.
[[nodiscard]] bool upgrade_version_1(std::span<const std::byte> old, Archive& out);

}  // namespace springwater
