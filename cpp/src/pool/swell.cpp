// A sum of travelling sines whose wavelengths, and so frequencies, share no common multiple.
#include "pool/swell.hpp"

#include "base/math.hpp"
#include "base/random.hpp"
#include "base/simd.hpp"

namespace springwater {
namespace {

struct Wave {
  double length;     // in wavelengths
  double amplitude;  // in half heights; the squares sum to 1, so the power is that of one sine
  double direction;
};

constexpr std::array<Wave, Swell::kWaves> kSpectrum{{
    {1, 0.84, 1},
    {std::numbers::phi, 0.34, -1},
    {0.7549, 0.35, 1},
    {0.5412, 0.2, -1},
    {0.3679, 0.13, 1},
}};
constexpr double kPace = 0.3;  // the share of the speed of real deep-water waves, which look frantic at screen scale
constexpr double kFade = 4 * kTick;  // share of the way to go, a tick
constexpr double kGone = 0.002;      // px
constexpr int kRestart = 256;        // nodes between fresh sines, which bounds the recurrence's drift

/// The shortest wave of the spectrum needs about three nodes.
double wavelength_of(const Options& options, double spacing) { return max(options.swell_wavelength, 8 * spacing); }

double turns_a_tick(const Options& options, double wavelength, const Wave& wave, const SwellRow& row = {}) {
  const double crest_to_crest = wavelength * wave.length;
  const double deep_rate = std::sqrt(options.gravity / (kTau * wavelength * wave.length));
  if (row.sea_depth == 0) return wave.direction * kPace * kTick * deep_rate * options.swell_speed;
  return row.heading * kTick * deep_rate * std::sqrt(tanh_of(kTau * row.sea_depth / crest_to_crest));
}

void add_sine(const Nodes& nodes, double amplitude, double phase, double turns_per_node) {
  const Vec2 turn = cos_sin(4 * turns_per_node);
  F4 sine{};
  F4 cosine{};
  for (int i = 0; i < nodes.count; i += 4) {
    for (int lane = 0; lane < 4 && i % kRestart == 0; ++lane) {
      const Vec2 fresh = cos_sin(phase + (i + lane) * turns_per_node) * amplitude;
      cosine[lane] = narrow(fresh.x);
      sine[lane] = narrow(fresh.y);
    }
    store(nodes.swell + i, load(nodes.swell + i) + sine);
    const F4 next = sine * narrow(turn.x) + cosine * narrow(turn.y);
    cosine = cosine * narrow(turn.x) - sine * narrow(turn.y);
    sine = next;
  }
}

}  // namespace

void Swell::begin_train(const Options& options, double spacing) {
  trains_[1] = trains_[0];
  trains_[0] = {wavelength_of(options, spacing), options.seed};
  Random random(~options.seed);
  for (double& phase : trains_[0].phases) phase = random.between(0, 1);
}

void Swell::start(const Options& options, double spacing) {
  begin_train(options, spacing);
  trains_[0].height = trains_[0].easing = options.swell_height;
}

void Swell::start(const Options& options, const SwellRow& row) {
  start(options, row.nodes.spacing);
  write(options, row.nodes);
}

void Swell::advance(const Options& options, double spacing, const SwellRow& row) {
  const bool outdated = trains_[0].wavelength != wavelength_of(options, spacing) || trains_[0].seed != options.seed;
  if (outdated && (trains_[1].height == 0 || trains_[0].wavelength < 1)) begin_train(options, spacing);

  double target = options.swell_height;
  for (Train& train : trains_) {
    train.easing = mix(train.easing, target, kFade);
    train.height = mix(train.height, train.easing, kFade);
    if (target == 0 && max(train.height, train.easing) < kGone) train.height = train.easing = 0;
    for (std::size_t i = 0; i < kWaves && train.height > 0; ++i) {
      train.phases[i] -= turns_a_tick(options, train.wavelength, kSpectrum[i], row);
      train.phases[i] -= std::floor(train.phases[i]);
    }
    target = 0;
  }
}

void Swell::tick(const Options& options, const SwellRow& row) {
  const Nodes& nodes = row.nodes;
  if (options.swell_height == 0 && !moving()) return;
  advance(options, nodes.spacing, row);
  std::copy_n(nodes.swell, nodes.count, nodes.swell_v);
  write(options, nodes);
  const float rate = moving() ? narrow(1 / kTick) : 0;
  for (int i = 0; i < nodes.count; i += 4) {
    store(nodes.swell_v + i, (load(nodes.swell + i) - load(nodes.swell_v + i)) * rate);
  }
}

void Swell::transfer(Archive& archive) {
  constexpr double kHighest = 1001;  // px: the option's limit, and its rounding
  for (Train& train : trains_) {
    archive.number(train.wavelength, 0, Archive::kLargest);
    archive.word(train.seed);
    archive.number(train.height, 0, kHighest);
    archive.number(train.easing, 0, kHighest);
    for (double& phase : train.phases) archive.number(phase, 0, 1);
    archive.require(train.wavelength >= 1 || train.height + train.easing == 0);
  }
}

double Swell::at(const Options& options, double distance, double back) const {
  double sum = 0;
  for (const Train& train : trains_) {
    for (std::size_t i = 0; i < kWaves && train.height > 0; ++i) {
      const Wave& wave = kSpectrum[i];
      const double phase = train.phases[i] + back * turns_a_tick(options, train.wavelength, wave);
      sum += train.height / 2 * wave.amplitude * cos_sin(phase + distance / (train.wavelength * wave.length)).y;
    }
  }
  return sum;
}

void Swell::write(const Options& options, const Nodes& nodes) const {
  std::fill_n(nodes.swell, nodes.count + 3, 0.0F);
  for (const Train& train : trains_) {
    for (std::size_t i = 0; i < kWaves && train.height > 0; ++i) {
      add_sine(nodes, train.height / 2 * kSpectrum[i].amplitude, train.phases[i],
               nodes.spacing / (train.wavelength * kSpectrum[i].length));
    }
  }
  if (options.ends != Ends::fixed) return;
  const int taper = floor_within(wavelength_of(options, nodes.spacing) / (4 * nodes.spacing), 1, nodes.count / 2);
  for (int i = 0; i < taper; ++i) {
    const float share = narrow(cos_sin(0.25 * i / taper).y);
    nodes.swell[i] *= share;
    nodes.swell[nodes.count - 1 - i] *= share;
  }
}

}  // namespace springwater
