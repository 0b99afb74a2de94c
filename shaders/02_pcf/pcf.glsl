// Percentage-closer filtering: compare at several texels, then average the results.
#include "01_shadow_map/lookup.glsl"
#include "common/noise.glsl"

uniform sampler2DArrayShadow comparingMap;
uniform bool filterDepthFirst;

// Four comparisons, each against the receiver's plane at its own texel, blended bilinearly.
// `meanDepth` is the same blend of the depths, which only filterDepthFirst uses.
float sampleBilinearTap(MapPoint point, vec2 offset, out float meanDepth) {
  vec2 corner = floor(point.texel + offset + 0.5);
  vec2 f = point.texel + offset + 0.5 - corner;
  vec4 stored = textureGather(shadowMap, vec3(corner / getMapSize(), point.layer));
  vec4 weights = vec4(1.0 - f.x, f.x, f.x, 1.0 - f.x) * vec4(f.y, f.y, 1.0 - f.y, 1.0 - f.y);
  vec4 receiver = getReceiverDepth(point, corner) + point.slope.x * vec4(-0.5, 0.5, 0.5, -0.5) +
                  point.slope.y * vec4(0.5, 0.5, -0.5, -0.5);
  meanDepth = dot(weights, stored - receiver) + point.depth;
  return dot(weights, vec4(compareDepth(stored.x, receiver.x), compareDepth(stored.y, receiver.y),
                           compareDepth(stored.z, receiver.z), compareDepth(stored.w, receiver.w)));
}

// A running sum of taps: .x of comparisons and .y of depths.
void addTap(MapPoint point, vec2 offset, inout vec2 sum) {
  float depth;
  sum.x += sampleBilinearTap(point, offset, depth);
  sum.y += depth;
}

// filterDepthFirst averages the depths and compares once, which is incorrect. The mean of a roof
// and a floor is a surface that does not exist, so the edge stays hard and is also displaced.
float average(MapPoint point, vec2 sum, int taps) {
  return filterDepthFirst ? compareDepth(sum.y / float(taps), point.depth) : sum.x / float(taps);
}

// 3 x 3 taps of hardware PCF. The texture unit compares four texels with one reference depth, so
// that depth must be in front of the receiver's plane in all four.
float filterInHardware(MapPoint point) {
  float clearance = nearerSign * (abs(point.slope.x) + abs(point.slope.y));
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 9; ++i) {
    vec2 texel = point.texel + vec2(i % 3 - 1, i / 3 - 1);
    float receiver = clamp(getReceiverDepth(point, texel) + clearance, 0.0, 1.0);
    sum.x += textureGrad(comparingMap, vec4(texel / getMapSize(), point.layer, receiver), vec2(0.0),
                         vec2(0.0));
    if (filterDepthFirst) sum.y += loadStoredDepth(point, texel) - clearance;
  }
  return average(point, sum, 9);
}

// A Poisson disc: the points are at least 0.38 apart, but form no regular pattern.
const vec2 kPoissonDisc[16] =
    vec2[](vec2(0.50, 0.25), vec2(-0.71, 0.06), vec2(0.80, -0.08), vec2(0.20, 0.64),
           vec2(0.06, 0.04), vec2(0.23, -0.67), vec2(-0.86, -0.29), vec2(-0.31, -0.55),
           vec2(-0.25, 0.34), vec2(0.37, -0.25), vec2(-0.23, 0.81), vec2(-0.61, 0.56),
           vec2(0.72, -0.49), vec2(-0.35, -0.13), vec2(-0.15, -0.91), vec2(0.63, 0.63));

// Without rotation, every pixel has the same pattern and a wide penumbra shows 16 bands. A
// per-pixel rotation, `turns`, replaces the banding with noise.
float filterPoisson(MapPoint point, float radiusTexels, float turns) {
  vec2 x = radiusTexels * vec2(cos(2.0 * kPi * turns), sin(2.0 * kPi * turns));
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 16; ++i) addTap(point, mat2(x, -x.y, x.x) * kPoissonDisc[i], sum);
  return average(point, sum, 16);
}

// Stratified sampling: one random point in each cell of a 4 x 4 grid in polar coordinates.
float filterJittered(MapPoint point, float radiusTexels, ivec2 pixel) {
  vec2 sum = vec2(0.0);
  for (int i = 0; i < 16; ++i) {
    ivec2 seed = pixel + 8192 * ivec2(i, frame.number);
    vec2 cell = (vec2(i % 4, i / 4) + vec2(whiteNoise(seed), whiteNoise(~seed))) / 4.0;
    float angle = 2.0 * kPi * cell.x;
    addTap(point, radiusTexels * sqrt(cell.y) * vec2(cos(angle), sin(angle)), sum);
  }
  return average(point, sum, 16);
}
