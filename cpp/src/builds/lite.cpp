#include "bodies/discs.hpp"
#include "build.hpp"
#include "pool/models.hpp"
#include "spray/spray.hpp"

namespace springwater {

const Build kBuild{.models = {&kSprings, &kColumns, &kChain, &kDispersive, nullptr},
                   .make_bodies = make_part<Bodies, Discs>,
                   .make_spray = make_part<Spray, Spray>,
                   .plumbing = nullptr,
                   .shores = false,
                   .foam = false,
                   .displacement = false};

}  // namespace springwater
