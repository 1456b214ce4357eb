#include "base/math.hpp"

namespace springwater {

Vec2 cos_sin(double turns) {
  const double quarters = std::floor((turns - std::floor(turns)) * 4 + 0.5);
  const double x = (turns - std::floor(turns) - quarters / 4) * kTau;
  const double q = x * x;
  // Taylor series: within 1e-11 for |x| <= pi / 4.
  const double sine = x * (1 + q * (-1. / 6 + q * (1. / 120 + q * (-1. / 5040 + q * (1. / 362880 - q / 39916800)))));
  const double cosine = std::sqrt(1 - sine * sine);
  const int quadrant = static_cast<int>(quarters);
  const Vec2 result = quadrant % 2 == 0 ? Vec2{cosine, sine} : Vec2{-sine, cosine};
  return quadrant % 4 < 2 ? result : result * -1;
}

double exp_minus(double x) {
  if (x > 60) return 0;
  // A short series for e^(-x / 1024) - 1, then ten squarings that keep the 1 apart.
  const double t = x / -1024;
  double rest = t * (1 + t * (1. / 2 + t * (1. / 6 + t * (1. / 24 + t / 120))));
  for (int i = 0; i < 10; ++i) rest *= rest + 2;
  return rest + 1;
}

double cube_root(double x) {
  // Square roots give x^(5/16), and Halley's method the rest.
  const double fourth = std::sqrt(std::sqrt(x));
  double root = fourth * std::sqrt(std::sqrt(fourth));
  for (int i = 0; i < 3 && root > 0; ++i) root *= (root * root * root + 2 * x) / (2 * root * root * root + x);
  return root;
}

double tanh_of(double x) {
  const double falloff = exp_minus(2 * x);
  return (1 - falloff) / (1 + falloff);
}

}  // namespace springwater
