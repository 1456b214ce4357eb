#pragma once

#include "contact/contact.hpp"

namespace springwater {

/// Up to two points at which two bodies are within `margin` px. A polygon is taken as its convex hull.
void collide_bodies(const Collider& a, const Collider& b, double margin, Manifold& manifold);

}  // namespace springwater
