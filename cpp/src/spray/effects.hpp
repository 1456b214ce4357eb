#pragma once

#include "spray/bubbles.hpp"
#include "spray/spray.hpp"
#include "spray/streams.hpp"

namespace springwater {

/// Spray, with streams and bubbles besides.
class Effects final : public Spray {
 public:
  void seed(std::uint32_t seed) override;
  void emit(const Emission& emission, const Liquid& liquid) override;
  void tick(const Options& options, Liquid& liquid) override;
  [[nodiscard]] bool at_rest(const Options& options, const Liquid& liquid) const override;
  /// Sources stay.
  void clear() override;
  [[nodiscard]] double falling(const Environment& environment) const override;
  /// As `Liquid::agitation`, for falling water that lands.
  [[nodiscard]] double agitation(double from, double to, const Liquid& liquid) const;
  /// Moves the streams by a tick. It is apart from `tick`, since it needs to know what is in their way.
  void run_streams(const Options& options, Liquid& liquid, Obstacles& obstacles);
  /// Lets a parcel fall that comes from neither a source nor a cliff.
  void let_go(const Parcel& parcel, const Options& options, Liquid& liquid);
  void transfer(Archive& archive);

  Bubbles bubbles;
  Streams streams;

 private:
  void land(const Parcel& parcel, Liquid& liquid, bool froths);

  Random churn_;
};

}  // namespace springwater
