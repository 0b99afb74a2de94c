// Noise that depends only on its arguments, so that every frame is reproducible.

const float kPi = 3.14159265;
const float kGoldenAngle = 2.39996323;

uint hash(uint x) {
  x = (x ^ (x >> 16)) * 0x7feb352du;
  x = (x ^ (x >> 15)) * 0x846ca68bu;
  return x ^ (x >> 16);
}

// Uniform in [0, 1), and uncorrelated between cells.
float whiteNoise(ivec2 cell) {
  return float(hash(uint(cell.x) + hash(uint(cell.y))) >> 8) / 16777216.0;
}

// Two low-discrepancy values from 0 to 1, well distributed over adjacent pixels and frames, so that
// averages converge quickly. Each is a lattice with irrational steps; the sums wrap around in
// 32-bit fixed point, which never loses precision.
vec2 lowDiscrepancyNoise(ivec2 pixel, uint frameNumber) {
  uvec2 sum = uint(pixel.x) * uvec2(3242174889u, 1779033704u) +
              uint(pixel.y) * uvec2(2447445414u, 3144134278u) +
              frameNumber * uvec2(2654435769u, 1300481247u);
  return vec2(sum >> 8) / 16777216.0;
}

// Point `index` of `count` on a Vogel (golden-angle) spiral that covers the unit disc uniformly.
// `noise.x` rotates the spiral, and `noise.y` offsets the points radially.
vec2 sampleDisc(int index, int count, vec2 noise) {
  float angle = float(index) * kGoldenAngle + noise.x * 2.0 * kPi;
  return sqrt((float(index) + noise.y) / float(count)) * vec2(cos(angle), sin(angle));
}
