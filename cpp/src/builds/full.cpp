#include "bodies/fleet.hpp"
#include "build.hpp"
#include "plumbing.hpp"
#include "pool/models.hpp"
#include "spray/effects.hpp"

namespace springwater {

const Build kBuild{.models = {&kSprings, &kColumns, &kChain, &kDispersive, &kFlow},
                   .make_bodies = make_part<Bodies, Fleet>,
                   .make_spray = make_part<Spray, Effects>,
                   .plumbing = &kPlumbing,
                   .shores = true,
                   .foam = true,
                   .displacement = true};

}  // namespace springwater
