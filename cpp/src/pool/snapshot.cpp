// The sections of a pool's snapshot.
#include "pool/state.hpp"
#include "snapshot/frame.hpp"
#include "snapshot/stored_options.hpp"
#include "snapshot/version_1.hpp"

namespace springwater {
namespace {

/// Transfers all but the options.
void transfer(Archive& archive, PoolState& state) {
  state.simulation.transfer_clock(archive);
  state.pool->transfer(archive);
  state.simulation.transfer_things(archive);
}

Status upgrade(std::span<const std::byte> old, List<std::byte>& sections) {
  Archive counter{std::span<std::byte>()};
  if (!upgrade_version_1(old, counter)) return kUnsound;
  if (!sections.allocate(counter.size())) return kNoMemory;
  Archive out{std::span(sections.begin(), sections.size())};
  return upgrade_version_1(old, out) ? Status{} : kUnsound;
}

/// Reuses `state` if it has the same options.
Status read_into(std::unique_ptr<PoolState>& state, const PoolParts& parts, std::span<const std::byte> sections) {
  Archive archive(sections);
  List<Vec2> floor;
  const Options options = read_options(archive, floor);
  Container container;
  container.transfer(archive);
  if (archive.newer()) return kNewer;
  // The heights are always stored, so a few bytes cannot ask for a huge pool.
  if (!archive.sound() || !check(parts, options).ok() ||
      archive.unread() / 4 < static_cast<std::size_t>(parts.model_for(options)->layout(options).count))
    return kUnsound;

  if (!state || !same_options(state->simulation.options, options) || !container.empty() || !state->container.empty()) {
    state = PoolState::make(parts);
    const Status status = state && state->container.copy(container) ? state->configure(options) : kNoMemory;
    if (!status.ok()) {
      state.reset();
      return status.error == Error::out_of_memory ? kNoMemory : kUnsound;
    }
  }
  transfer(archive, *state);
  return outcome_of(archive);
}

}  // namespace

void Water::write(Archive& archive) const {
  write_options(archive, simulation().options);
  if (!state_->container.empty()) state_->container.transfer(archive);
  transfer(archive, *state_);
}

Status Water::read(std::span<const std::byte> sections, std::uint32_t version) {
  List<std::byte> upgraded;
  if (version == 1) {
    if (const Status status = upgrade(sections, upgraded); !status.ok()) return status;
    sections = {upgraded.begin(), upgraded.size()};
  }
  if (const Status status = read_into(spare_, *state_->parts, sections); !status.ok()) return status;
  std::swap(state_, spare_);
  set_simulation(state_->simulation);
  return {};
}

}  // namespace springwater
