// Prints the core's defaults and limits as TypeScript, so that they stand in one place only.
#include <cstdio>

#include "exchange.hpp"
#include "springwater/water.hpp"

namespace springwater {
namespace {

void print(const char* name, double value) { std::printf("export const %s = %.17g;\n", name, value); }

void print(const char* name, Range range) {
  std::printf("export const %s = [%.17g, %.17g] as const;\n", name, range.min, range.max);
}

void print_rules() {
  const Options defaults;
  std::printf("/** Least, most and default. */\nexport const OPTION_RULES = {\n");
  for (const OptionRule& rule : kOptionRules) {
    std::printf("  '%s': [%.17g, %.17g, %.17g],\n", rule.name, rule.range.min, rule.range.max, defaults.*rule.field);
  }
  std::printf("} as const;\n");
  print("DEFAULT_SEED", defaults.seed);
  print("DEFAULT_STEPS", CurveStyle{}.steps);
  print("DEFAULT_SPLASH_RADIUS", kDefaultSplashRadius);
  print("DEFAULT_ROCK_RADIUS", kDefaultRockRadius);
  print("ROCK_DENSITY", kRockDensity);
  print("DEFAULT_DENSITY", BodyDef{}.density);
  print("TICK", kTick);
  print("POSITION", limits::kPosition);
  print("NODES", limits::kNodes);
  print("CURVE_STEPS", limits::kCurveSteps);
  print("BODY_SIZE", limits::kBodySize);
  print("DENSITY", limits::kDensity);
  print("POLYGON_POINTS", limits::kPolygonPoints);
  print("MOST_BODIES", limits::kBodies);
  print("MOST_DROPLETS", limits::kDroplets);
  print("MOST_SUBSTEPS", limits::kSubsteps);
  print("BODY_STRIDE", exchange::kBodyStride);
  print("GUEST_STRIDE", exchange::kGuestStride);
  print("GUEST_PARTS", exchange::kGuestParts);
  print("NUMBERS", exchange::kNumbers);
  print("CHUNK_POINTS", exchange::kChunkPoints);
  print("TOO_MANY_SUBSTEPS", static_cast<int>(Error::too_many_substeps));
  print("UNSTABLE_CHAIN", static_cast<int>(Error::unstable_chain));
  print("PINNED_DISPERSIVE", static_cast<int>(Error::pinned_dispersive));
  print("EMPTY_SHAPE", static_cast<int>(Error::empty_shape));
  print("CROSSED_SHAPE", static_cast<int>(Error::crossed_shape));
  print("TOO_MANY_BODIES", static_cast<int>(Error::too_many_bodies));
  print("OUT_OF_MEMORY", static_cast<int>(Error::out_of_memory));
}

}  // namespace
}  // namespace springwater

int main() { springwater::print_rules(); }
