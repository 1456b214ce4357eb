#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "springwater/water.hpp"

namespace springwater {

namespace limits {

inline constexpr Range kTileSize{1, 1024};     ///< px
inline constexpr int kMapSide = 16384;         ///< tiles
inline constexpr int kMapTiles = 1 << 25;      ///< the most tiles in a map
inline constexpr double kMapExtent = 1048576;  ///< px, the largest width or height
inline constexpr int kReservedGaps = 16384;    ///< `step` may allocate when more than this many move at once
inline constexpr int kPressureSolves = 6;      ///< the most for one lake in one tick

}  // namespace limits

/// Water runs through a platform, and a built-in body lands on it from above.
enum class Tile : std::uint8_t { air = 0, solid = 1, water = 2, platform = 4, wet_platform = 6 };

inline constexpr unsigned kTileLiquidShift = 3;
/// A tile that starts full of any liquid: `wet` is water or a wet platform.
constexpr Tile tile_of(LiquidId liquid, Tile wet = Tile::water) {
  // NOLINTNEXTLINE(*EnumCastOutOfRange): the high bits hold the liquid
  return static_cast<Tile>(static_cast<unsigned>(wet) | unsigned{liquid} << kTileLiquidShift);
}

/// A polygon of ground in a tile that is otherwise air or water. A tile may have several.
struct TileShape {
  std::uint32_t tile;   ///< its index in the tiles
  std::uint32_t first;  ///< its first corner
  std::uint32_t count;
};

/// The tiles that are partly ground. The open part of one starts wet where painted water lies beside it or over it.
struct TileShapes {
  std::span<const Vec2> corners;        ///< from 0 to 1 across a tile, with y down
  std::span<const TileShape> polygons;  ///< in the order of their tiles
};

/// What a map has besides its tiles. None of it can change.
struct MapLayout {
  int columns = 0;
  int rows = 0;
  double size = 16;         ///< px, a tile's side
  Vec2 origin{};            ///< px, the top left. NOLINT(*-redundant-member-init)
  bool open_edges = false;  ///< water falls off the sides and the bottom. The top is always open.
  bool flows = true;        ///< if not, water stays where it was painted, and only ripples and carries things
};

/// A closed line round ground, clockwise on the screen, or round a hole in it the other way.
struct GroundLoop {
  std::uint32_t first;  ///< its first point
  std::uint32_t count;
};

/// The ground in a view. It holds until the next call that asks for it.
struct GroundOutlines {
  std::span<const GroundLoop> loops;
  std::span<const std::array<float, 2>> points;  ///< x and y, px
};

struct MapTools;
struct MapStart;
struct MapState;

/// Water in a tile map. Its snapshots hold the tiles too.
/// It heeds the options that `kTileOptions` names, and sets `x`, `y`, `width` and `depth` to the map's.
class TileWater final : public Scene {
 public:
  /// `tiles` run in rows, from the top left. Empty if refused; `status` then says why.
  static std::optional<TileWater> create(std::span<const Tile> tiles, const MapLayout& layout,
                                         const Options& options = {}, Status* status = nullptr);
  static std::optional<TileWater> create(std::span<const Tile> tiles, const TileShapes& shapes, const MapLayout& layout,
                                         const Options& options = {}, Status* status = nullptr);
  static std::optional<TileWater> create(std::span<const Tile> tiles, const TileShapes& shapes, const Liquids& liquids,
                                         const MapLayout& layout, const Options& options = {},
                                         Status* status = nullptr);
  TileWater(TileWater&&) noexcept;
  TileWater& operator=(TileWater&&) noexcept;
  TileWater(const TileWater&) = delete;
  TileWater& operator=(const TileWater&) = delete;
  ~TileWater() override;

  Status configure(const Options& options);
  [[nodiscard]] const MapLayout& layout() const;
  /// One of its other liquids. The name holds until the next `restore` or `reset`.
  [[nodiscard]] std::optional<LiquidDef> liquid(LiquidId id) const;
  [[nodiscard]] std::span<const ReactionDef> reaction_rules() const;
  /// Goes back to the tiles and water that it was made with. Bodies, sources and options stay.
  Status reset();

  // These take ground away or add it, with any platform there. Water in the way is pushed aside, and what has nowhere
  // to go is held until there is room.
  Status dig(const Region& region);
  Status build(const Region& region);
  Status set_tile(int column, int row, bool solid);
  /// Fills the open part of a region with water. `added` gets its area, px².
  Status fill(const Region& region, double* added = nullptr, LiquidId liquid = kWater);

  /// Whether a tile is all ground. False outside the map.
  [[nodiscard]] bool is_solid(int column, int row) const;
  /// Whether a point is in the ground. False outside the map.
  [[nodiscard]] bool solid_at(Vec2 point) const;
  /// The ground in the tiles that a view touches.
  Status ground(const Bounds& view, GroundOutlines& out) const;

  // Each of these acts on the point's gap: the open stretch of its column, from a floor up to a roof.
  Status splash(Vec2 point, double speed, double radius = kDefaultSplashRadius);
  /// Adds `area` px², or takes it if negative. `moved` gets the area that was in fact added or taken.
  Status add_water(Vec2 point, double area, double* moved = nullptr, LiquidId liquid = kWater);
  /// The surface's y, px: a full gap's roof, or a dry gap's floor. NaN in the ground, and infinite with no floor.
  [[nodiscard]] double surface_at(Vec2 point) const;
  /// The water's mean rightward speed, px/s.
  [[nodiscard]] double flow_at(Vec2 point) const;

 private:
  TileWater(std::unique_ptr<MapState> state, std::unique_ptr<MapStart> start, std::unique_ptr<MapTools> tools);
  Status reshape(const Region& region, bool builds);
  void write(Archive& archive) const override;
  Status read(std::span<const std::byte> sections, std::uint32_t version) override;

  std::unique_ptr<MapState> state_;
  std::unique_ptr<MapState> spare_;  // the next restore is read into this, so that a refusal changes nothing
  std::unique_ptr<MapStart> start_;
  std::unique_ptr<MapTools> tools_;
};

/// The options that have a meaning in a tile map, as JavaScript spells them.
inline constexpr std::array kTileOptions{"gravity", "damping", "waveSpeed", "stiffness", "viscosity", "friction",
                                         "density", "drag",    "spray",     "rain",      "seed",      "swell"};

}  // namespace springwater
