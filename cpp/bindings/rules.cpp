// Prints the core's defaults, ranges, enums, messages and record layouts as TypeScript, so that each stands in one
// place only.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
#include <initializer_list>
#include <span>
#include <utility>

#include "exchange.hpp"
#include "options/fields.hpp"
#include "springwater/tile_water.hpp"
#include "vessel/contents.hpp"

namespace springwater::bindings {
namespace {

using Entries = std::initializer_list<std::pair<const char*, std::size_t>>;

void print_value(double value) { std::printf("%.17g", value); }
void print_value(Range range) { std::printf("[%.17g, %.17g] as const", range.min, range.max); }

template <std::size_t Count>
void print_value(const std::array<const char*, Count>& names) {
  std::printf("[");
  for (const char* name : names) std::printf("'%s', ", name);
  std::printf("] as const");
}

void print_value(Entries entries) {
  std::printf("{ ");
  for (const auto& [name, value] : entries) std::printf("%s: %zu, ", name, value);
  std::printf("} as const");
}

template <typename Value = Entries>
void print(const char* name, const Value& value) {
  std::printf("export const %s = ", name);
  print_value(value);
  std::printf(";\n");
}

template <typename Field, typename Allowed>
void print_option(const char* name, Field initial, const Allowed& allowed) {
  std::printf("  '%s': { initial: %.17g", name, static_cast<double>(initial));
  if constexpr (!std::is_same_v<Field, bool>) {
    std::printf(", %s: ", std::is_enum_v<Field> ? "choices" : std::is_integral_v<Field> ? "whole" : "range");
    print_value(allowed);
  }
  std::printf(" },\n");
}

void print_options() {
  const Options defaults;
  std::printf(
      "/** An option with no `range`, `whole` range or `choices` is a flag. */\nexport const OPTION_RULES = {\n");
  visit_options(defaults,
                [](const char* name, auto initial, const auto& allowed) { print_option(name, initial, allowed); });
  std::printf("} as const;\n");
}

void print_limits() {
  print("CURVES", kCurveNames);
  print("DEFAULT_CURVE", static_cast<int>(CurveStyle{}.curve));
  print("DEFAULT_STEPS", CurveStyle{}.steps);
  print("DEFAULT_SPLASH_RADIUS", kDefaultSplashRadius);
  print("DEFAULT_ROCK_RADIUS", kDefaultRockRadius);
  print("ROCK_DENSITY", kRockDensity);
  print("DEFAULT_DENSITY", BodyDef{}.density);
  print("TICK", kTick);
  print("POSITION", limits::kPosition);
  print("CURVE_STEPS", limits::kCurveSteps);
  print("BODY_SIZE", limits::kBodySize);
  print("DENSITY", limits::kDensity);
  print("POLYGON_POINTS", limits::kPolygonPoints);
  print("FIELDS", exchange::kFieldNames);
  print("FLOOR_POINTS", limits::kFloorPoints);
  print("FACTOR", limits::kFactor);
  print("BOUNCE", limits::kBounce);
  print("FRICTION", limits::kFriction);
  print("DEFAULT_FRICTION", Traits{}.friction);
  print("SOURCE_RATE", limits::kSourceRate);
  print("SOURCE_SPEED", limits::kSourceSpeed);
  print("DEFAULT_RATE", SourceDef{}.rate);
  print("DEFAULT_DRAG", Traits{}.drag.x);
  print("DEFAULT_WAKE", Traits{}.wake);
  print("DEFAULT_BLAST_RADIUS", Blast{}.radius);
  print("DEFAULT_BLAST_SPEED", Blast{}.speed);
  print("BLAST_REACH", Blast::kReach);
  print("FIRST_RUNOFF", runoff_stream(0, false));
  print("MOST_SOURCES", limits::kSources);
  print("MOST_PARCELS", limits::kParcels);
  print("MOST_BUBBLES", limits::kBubbles);
  print("MOST_BODIES", limits::kBodies);
  print("MOST_DROPLETS", limits::kDroplets);
  print("MOST_SUBSTEPS", limits::kSubsteps);
  print("MOST_GUEST_PARTS", limits::kGuestParts);
}

void print_tiles() {
  const auto code = [](Tile tile) { return static_cast<std::size_t>(tile); };
  print("TILE", {{"air", code(Tile::air)},
                 {"solid", code(Tile::solid)},
                 {"water", code(Tile::water)},
                 {"platform", code(Tile::platform)}});
  print("TILE_LIQUID_SHIFT", kTileLiquidShift);
  print("MOST_LIQUIDS", limits::kLiquids);
  print("LIQUID_NAME_BYTES", limits::kLiquidName);
  print("TILE_OPTIONS", kTileOptions);
  print("TILE_SIZE", limits::kTileSize);
  print("DEFAULT_TILE_SIZE", MapLayout{}.size);
  print("MAP_SIDE", limits::kMapSide);
  print("MAP_TILES", limits::kMapTiles);
  print("MAP_EXTENT", limits::kMapExtent);
}

void print_enums() {
  const auto code = [](auto value) { return static_cast<std::size_t>(value); };
  print("DIRECTION", {{"enter", code(Direction::enter)}, {"exit", code(Direction::exit)}});
  print("PRODUCT",
        {{"rock", code(Product::rock)}, {"nothing", code(Product::nothing)}, {"liquid", code(Product::liquid)}});
  print("TOO_MANY_SUBSTEPS", static_cast<int>(Error::too_many_substeps));
  print("UNSTABLE_CHAIN", static_cast<int>(Error::unstable_chain));
  print("EMPTY_SHAPE", static_cast<int>(Error::empty_shape));
  print("TOO_MANY_BODIES", static_cast<int>(Error::too_many_bodies));
  print("TOO_MANY_SOURCES", static_cast<int>(Error::too_many_sources));
  print("OUT_OF_MEMORY", static_cast<int>(Error::out_of_memory));
}

/// What `explain` says of each error, by its code.
void print_explanations() {
  std::printf("export const EXPLANATIONS: Record<number, string> = {\n");
  for (int code = 1; *explain(static_cast<Error>(code)) != '\0'; ++code) {
    const auto error = static_cast<Error>(code);
    std::printf("  %d: \"%s\",\n", code, explain(error));
  }
  std::printf("};\n");
}

// Where a field is in its record, and how long that is, counted in numbers.
#define AT(name, field) {name, offsetof(Record, field) / sizeof(Record{}.field)}
#define STRIDE(Number) {"stride", sizeof(Record) / sizeof(Number)}
#define MOTION                                                                                                    \
  AT("x", motion.position.x), AT("y", motion.position.y), AT("angle", motion.angle), AT("vx", motion.velocity.x), \
      AT("vy", motion.velocity.y), AT("spin", motion.spin)

#define LIST_AT(name, field) {name, offsetof(Record, field) / sizeof(double)}

void print_liquid_layouts() {
  {
    using Record = exchange::LiquidsRecord;
    print("ROSTER", {STRIDE(double), AT("others", others), AT("reactions", reactions), LIST_AT("liquids", liquids),
                     LIST_AT("rules", rules)});
  }
  {
    using Record = exchange::LiquidRecord;
    print("LIQUID", {STRIDE(double), AT("density", density), AT("viscosity", viscosity), AT("drag", drag),
                     AT("nameBytes", name_bytes), LIST_AT("name", name)});
  }
  {
    using Record = exchange::RuleRecord;
    print("RULE", {STRIDE(double), AT("first", first), AT("second", second), AT("gives", gives), AT("liquid", liquid)});
  }
  {
    using Record = exchange::ReactionRecord;
    print("REACTION", {STRIDE(double), AT("rule", rule), AT("x", place.x), AT("y", place.y), AT("area", area)});
  }
}

void print_layouts() {
  print_liquid_layouts();
  print("SURFACE_SAMPLES", exchange::kSurfaceSamples);
  print("BATCH", exchange::kBatch);
  print("CHUNK_POINTS", exchange::kChunkPoints);
  {
    using Record = exchange::RefusalRecord;
    print("REFUSAL", {STRIDE(std::uint32_t), AT("error", error), AT("subject", subject)});
  }
  {
    using Record = exchange::OptionsRecord;
    print("OPTIONS", {STRIDE(double),
                      AT("floorAt", floor_at),
                      AT("floorPoints", floor_points),
                      {"values", offsetof(Record, values) / sizeof(double)}});
  }
  {
    using Record = Droplet;
    print("DROPLET", {STRIDE(float), AT("x", x), AT("y", y), AT("vx", vx), AT("vy", vy), AT("radius", radius)});
  }
  {
    using Record = Bubble;
    print("BUBBLE", {STRIDE(float), AT("x", x), AT("y", y), AT("radius", radius)});
  }
  {
    using Record = Parcel;
    print("PARCEL",
          {STRIDE(float), AT("x", x), AT("y", y), AT("vx", vx), AT("vy", vy), AT("area", area), AT("stream", stream)});
  }
  {
    using Record = Station;
    print("STATION", {STRIDE(float), AT("x", x), AT("top", top), AT("floor", floor), AT("roof", roof), AT("head", head),
                      AT("foam", foam), AT("free", free)});
  }
  {
    using Record = Outline;
    print("PIECE",
          {STRIDE(std::uint32_t), AT("first", first), AT("count", count), AT("lake", lake), AT("liquid", liquid)});
  }
  {
    using Record = exchange::AnswerRecord;
    print("ANSWER", {STRIDE(double), AT("left", bounds.low.x), AT("top", bounds.low.y), AT("right", bounds.high.x),
                     AT("bottom", bounds.high.y), AT("surface", surface), AT("floor", floor), AT("piecesAt", pieces_at),
                     AT("pieces", pieces), AT("stationsAt", stations_at), AT("stations", stations),
                     AT("levelsAt", levels_at), AT("levels", levels)});
  }
  {
    using Record = exchange::SourceRecord;
    print("SOURCE", {STRIDE(double), AT("id", id), AT("fingerprint", fingerprint), AT("x", position.x),
                     AT("y", position.y), AT("rate", rate), AT("vx", vx), AT("onFloor", on_floor), AT("vy", vy),
                     AT("level", level), AT("liquid", liquid)});
  }
  {
    using Record = exchange::BodyRecord;
    print("BODY", {STRIDE(double), AT("id", id), MOTION, AT("submerged", submerged), AT("opacity", opacity)});
  }
  {
    using Record = exchange::CrossingRecord;
    print("CROSSING", {STRIDE(double), AT("body", body), AT("direction", direction), AT("x", place.x), AT("y", place.y),
                       AT("speed", speed), AT("width", width), AT("energy", energy), AT("liquid", liquid)});
  }
  {
    using Record = exchange::FactsRecord;
    print("FACTS", {MOTION,
                    AT("kinematic", traits.kinematic),
                    AT("dragX", traits.drag.x),
                    AT("dragY", traits.drag.y),
                    AT("wake", traits.wake),
                    AT("upright", traits.upright),
                    AT("anchor", traits.anchor),
                    AT("bounce", traits.bounce),
                    AT("collide", traits.collide),
                    AT("friction", traits.friction),
                    AT("hollow", traits.hollow),
                    AT("density", density),
                    AT("liquid", liquid),
                    AT("tag", tag),
                    AT("contents", contents),
                    AT("mass", mass),
                    AT("reach", reach),
                    AT("corners", corners),
                    AT("rock", rock),
                    AT("firstHollowCorner", first_hollow_corner),
                    AT("hollowCorners", hollow_corners),
                    AT("capacity", capacity),
                    AT("level", level),
                    {"jets", offsetof(Record, jets) / sizeof(double)}});
  }
  {
    using Record = Jet;
    print("JET",
          {STRIDE(double), AT("x", place.x), AT("y", place.y), AT("thickness", thickness), AT("stream", stream)});
  }
  {
    using Record = SurfaceSample;
    print("SAMPLE", {STRIDE(float), AT("x", x), AT("y", y), AT("foam", foam)});
  }
  {
    using Record = exchange::GuestRecord;
    print("GUEST", {STRIDE(double), AT("id", id), MOTION, AT("mass", mass), AT("inertia", inertia),
                    AT("gravity", gravity), AT("asleep", asleep), AT("wasDry", was_dry), AT("kinematic", kinematic),
                    AT("dragX", drag.x), AT("dragY", drag.y), AT("wakeFactor", wake_factor), AT("tag", tag),
                    AT("vxChange", velocity_change.x), AT("vyChange", velocity_change.y), AT("spinChange", spin_change),
                    AT("submerged", submerged), AT("wake", wake), AT("crossing", crossing.body)});
  }
}

}  // namespace
}  // namespace springwater::bindings

int main() {
  using namespace springwater::bindings;
  print_options();
  print_limits();
  print_tiles();
  print_enums();
  print_explanations();
  print_layouts();
}
