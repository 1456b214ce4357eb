#include "bodies/rock.hpp"

namespace springwater {
namespace {

constexpr double kFade = kTick / 0.7;  // opacity lost in a tick
constexpr double kLodgedSpeed = 30;    // px/s; a slower rock has come down on other things
constexpr double kBuoyant = 0.95;      // share of its density: in a denser liquid, a rock stops at the surface

bool is_spent(const BuiltInBody& body, const Liquid& liquid) {
  const Environment& environment = liquid.environment();
  const Vec2 at = body.motion.position;
  if (body.stray()) return at.y > liquid.column_at(at).floor;
  const bool afloat =
      body.wetting.submerged > 0 && environment.density_of(body.wetting.makeup, 1) > kBuoyant * body.density;
  const bool lodged = body.support.touching && length(body.motion.velocity) < kLodgedSpeed;
  const bool fallen = at.y - body.shape.reach > environment.bottom;
  return body.support.grounded || lodged || afloat || fallen || !environment.spans(at.x);
}

}  // namespace

void fade(const BuiltInBody& body, Rock& rock, const Liquid& liquid) {
  if (rock.opacity < 1 || is_spent(body, liquid)) rock.opacity -= kFade;
}

}  // namespace springwater
