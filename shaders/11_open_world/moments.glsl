// The filterable form of a page: the mean and the variance of depth, for each 2 x 2 texels. The
// variance is stored instead of the mean square, which 10 km from the depth origin would have too
// little precision to recover it.
#include "04_page_table/table.glsl"

const int kMomentsPerPage = kPageTexels / 2;  // per side

uniform float prefilterTexelMetres;  // maps with texels this wide or wider have moments

// Returns the moments of a mixture in which b has the weight `weight`, and a has 1 - `weight`.
vec2 mixMoments(vec2 a, vec2 b, float weight) {
  float difference = b.x - a.x;
  return vec2(a.x + weight * difference,
              mix(a.y, b.y, weight) + weight * (1.0 - weight) * difference * difference);
}

// Chebyshev's upper bound on the fraction of casters that lie below a receiver at `depth`. The
// bound overestimates, so values below 0.3 are cut off (light bleeding reduction).
float computeLitFraction(vec2 moments, float depth) {
  float below = max(moments.x - depth, 0.0);
  float bound = below > 0.0 ? moments.y / (moments.y + below * below) : 1.0;
  return clamp((bound - 0.3) / 0.7, 0.0, 1.0);
}
