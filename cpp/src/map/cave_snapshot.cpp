// A cave's part of a snapshot: each column's gaps with their cells, and then the cells that are awake.
#include "map/cave.hpp"

namespace springwater {
namespace {

constexpr float kAnyValue = 1e12F;  // the largest head or speed that a snapshot may hold
constexpr double kAnyArea = 1e30;
constexpr std::size_t kMostSections = 1025;  // one for each place on the finest lattice
constexpr std::size_t kMostCells = 65535;
constexpr std::size_t kFloatsOfStir = sizeof(Stir) / sizeof(float);
constexpr std::size_t kFloatsOfStirInVersion2 = 18;

void transfer_floats(Archive& archive, void* first, std::size_t count) {
  archive.floats(static_cast<float*>(first), count, -kAnyValue, kAnyValue);
}

/// The area is in `area`, since a cell works out its level when that is set.
void transfer_water(Archive& archive, Cell& cell, double& area) {
  int calm_ticks = cell.calm_ticks;
  archive.whole(calm_ticks, 0, Cell::kCalmTicks);
  cell.calm_ticks = static_cast<std::uint8_t>(calm_ticks);
  archive.number(area, kAnyArea);
  for (float* value : {&cell.head, &cell.pressure}) transfer_floats(archive, value, 1);
}

void read_water(Archive& archive, Cell& cell) {
  double area = 0;
  transfer_water(archive, cell, area);
  cell.set_area(area);
}

bool is_sound(std::span<const Section> sections, Grain grain, float sky) {
  float x = -1;
  return sections.size() >= 2 && std::ranges::all_of(sections, [&](const Section& section) {
           return std::exchange(x, section.x) < section.x && x >= 0 && x <= 1 && grain.snap(x) == x &&
                  section.floor >= 0 && section.floor <= section.roof && section.roof <= sky;
         });
}

}  // namespace

void Cave::write_column(Archive& archive, int column) {
  const std::span<Cell> all = cells(column);
  static_cast<void>(archive.length(all.size(), kMostCells));
  for (Cell& cell : all) {
    if (!cell.is_stacked()) {
      const Gap gap = cell.gap();
      static_cast<void>(archive.length(gap.sections().size(), kMostSections));
      archive.append(std::as_bytes(gap.sections()));
    }
    transfer_floats(archive, &cell.ceiling, 1);
    double area = cell.area();
    transfer_water(archive, cell, area);
    archive.flag(cell.stagnant);
  }
}

void Cave::read_column(Archive& archive, int column, List<Cell>& fresh) {
  std::array<Section, kMostSections> room;  // NOLINT(*-member-init): only those that are set are read
  std::span<Section> sections;
  fresh.clear();
  archive.require(fresh.allocate(archive.length(0, kMostCells)));
  float lowest = 0;
  float floor = 0;
  bool stacked = false;
  for (Cell& cell : fresh) {
    if (!stacked) {
      sections = std::span(room).first(archive.length(0, kMostSections));
      archive.read(std::as_writable_bytes(sections));
      archive.require(is_sound(sections, grain_, sky_));
      if (!archive.sound()) return;
      floor = narrow(Gap(sections).heights().min);
      archive.require(std::exchange(lowest, floor) <= floor);
    }
    float ceiling = 0;
    transfer_floats(archive, &ceiling, 1);
    archive.require(cell.shape(Gap(sections), floor, ceiling, substances.several()) && ceiling <= cell.roof &&
                    cell.capacity() > Cell::kBrim);
    if (!archive.sound()) return;
    read_water(archive, cell);
    archive.flag(cell.stagnant);
    stacked = cell.under_grate();
    floor = ceiling;
  }
  archive.require(!stacked && archive.sound() && set_column(column, fresh));
}

void Cave::transfer_awake(Archive& archive) {
  const std::size_t count = archive.length(awake_.size(), cell_count_);
  for (std::size_t i = 0; i < count; ++i) {
    int column = archive.reading() ? 0 : awake_[i]->column;
    int index = archive.reading() ? 0 : static_cast<int>(awake_[i] - cells(column).data());
    archive.whole(column, 0, layout_.columns - 1);
    archive.whole(index, 0, static_cast<int>(cells(column).size()) - 1);
    transfer_floats(archive, &stir(cells(column)[static_cast<std::size_t>(index)]), kFloatsOfStir);
  }
}

void Cave::transfer(Archive& archive) {
  archive.number(stowed, 0, kAnyArea);
  List<Cell> fresh;
  for (int column = 0; column < layout_.columns && archive.sound(); ++column) {
    if (archive.reading()) {
      read_column(archive, column, fresh);
    } else {
      write_column(archive, column);
    }
  }
  if (archive.reading()) archive.require(archive.sound() && link_all());
  if (!archive.sound()) return;
  transfer_awake(archive);
  const std::size_t count = archive.length(trapped.size(), limits::kMapTiles);
  if (archive.reading()) archive.require(trapped.allocate(count));
  for (auto& [place, area, makeup] : trapped) {
    archive.point(place);
    archive.number(area, kAnyArea);
  }
  platforms.transfer(archive, layout_.columns, layout_.rows);
}

void Cave::transfer_makeups(Archive& archive) {
  if (!substances.several() || !archive.sound()) return;
  stowed_makeup.transfer(archive);
  for (Trapped& each : trapped) each.makeup.transfer(archive);
  for (List<Cell>& column : columns_) {
    for (Cell& cell : column) {
      auto& [makeup, slips, cooled] = *cell.layers;
      bool any = !makeup.is_water() || slips != Layers().slips || cooled != 0;
      archive.flag(any);
      if (!any) continue;
      makeup.transfer(archive);
      for (auto& side : slips) transfer_floats(archive, side.data(), side.size());
      archive.floats(&cooled, 1, 0, kAnyValue);
    }
  }
}

// There each cell is the two rows that it lies between, and a gap is a run of cells that touch.
void Cave::read_version_2(Archive& archive) {
  archive.number(stowed, 0, kAnyArea);
  List<Cell> fresh;
  List<Stir> stirs;
  List<std::size_t> firsts;  // where each column starts in `stirs`
  const int sky = layout_.rows + floor_within(limits::kWaveHeight / layout_.size, 1, limits::kMapSide);
  for (int column = 0; column < layout_.columns && archive.sound(); ++column) {
    archive.require(fresh.allocate(archive.length(0, index_of(1, 1))) && firsts.append(stirs.size()));
    int reached = 0;
    for (Cell& cell : fresh) {
      int floor = 0;
      archive.whole(floor, reached, layout_.rows);
      archive.whole(reached, floor + 1, sky);
      cell.floor = narrow(floor);
      cell.ceiling = cell.roof = reached == sky ? sky_ : narrow(reached);
      read_water(archive, cell);
      Stir stir;
      transfer_floats(archive, &stir, kFloatsOfStirInVersion2);
      archive.require(stirs.append(stir));
    }
    for (std::size_t i = fresh.size(); i-- > 1;) {
      if (fresh[i - 1].ceiling == fresh[i].floor) fresh[i - 1].roof = fresh[i].roof;
    }
    archive.require(reached == sky && archive.sound() && set_column(column, fresh));
  }
  archive.require(archive.sound() && link_all());
  for (std::size_t count = archive.length(0, cell_count_); count > 0 && archive.sound(); --count) {
    int column = 0;
    int floor = 0;
    archive.whole(column, 0, layout_.columns - 1);
    archive.whole(floor, 0, layout_.rows);
    Cell& cell = nearest_cell({column + 0.5, floor + 0.5});
    stir(cell) =
        stirs[firsts[static_cast<std::size_t>(column)] + static_cast<std::size_t>(&cell - cells(column).data())];
  }
}

}  // namespace springwater
