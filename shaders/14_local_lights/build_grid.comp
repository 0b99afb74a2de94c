// One group per cell of the light grid: finds the depth slices that its pixels occupy, and then
// tests each light against them.
// Reads: camera depth, localLights. Writes: gridWords, and nearestDepths, which must be kNotSeen on
// entry.
#include "14_local_lights/grid.glsl"

layout(local_size_x = kGridPixels, local_size_y = kGridPixels) in;

// For each light, the view depth of the nearest pixel that it may illuminate, as a float's bits.
layout(std430) buffer NearestDepths { uint nearestDepths[]; };

shared uint nearestBits;  // positive floats sort like their bits
shared uint farthestBits;
shared uint occupiedSlices;
shared uint cellWords[kMaxLights / 32u];  // one for each thread

// The cell's depths in 32 slices. Without them, a cell on a silhouette would list every light
// between the foreground and the background.
int getDepthSlice(float viewDepth) {
  float near = uintBitsToFloat(nearestBits);
  float fraction =
      log2(max(viewDepth / near, 1.0)) / log2(1.001 * uintBitsToFloat(farthestBits) / near);
  return int(min(32.0 * fraction, 31.0));
}

vec4 getBoundingSphere(LocalLight light) {
  vec2 sphere = light.rangeMetres * getConeBoundingSphere(light.cosOuter);
  return vec4(getLightPosition(light) + sphere.x * light.direction, 1.001 * sphere.y);
}

bool overlapsCellFrustum(vec4 sphere) {
  mat4 rows = transpose(frame.clipFromWorld);
  vec2 low = 2.0 * vec2(gl_WorkGroupID.xy) * float(kGridPixels) / vec2(frame.size) - 1.0;
  vec2 high = low + 2.0 * float(kGridPixels) / vec2(frame.size);
  mat4 sides = mat4(rows[0] - low.x * rows[3], high.x * rows[3] - rows[0],
                    rows[1] - low.y * rows[3], high.y * rows[3] - rows[1]);
  bool overlaps = true;
  for (int i = 0; i < 4; ++i)
    overlaps = overlaps && dot(sides[i], vec4(sphere.xyz, 1.0)) > -sphere.w * length(sides[i].xyz);
  return overlaps;
}

void testLight(uint slot) {
  vec4 sphere = getBoundingSphere(localLights[slot]);
  vec2 depths = getViewDepth(sphere.xyz) + vec2(-sphere.w, sphere.w);
  if (sphere.w == 0.0 || depths.y < uintBitsToFloat(nearestBits) ||
      depths.x > uintBitsToFloat(farthestBits) || !overlapsCellFrustum(sphere))
    return;
  uint slices = (2u << getDepthSlice(depths.y)) - (1u << getDepthSlice(depths.x));
  if ((slices & occupiedSlices) == 0u) return;

  atomicOr(cellWords[slot / 32u], 1u << slot % 32u);
  uint nearest = floatBitsToUint(max(depths.x, uintBitsToFloat(nearestBits)));
  if (nearest < nearestDepths[slot]) atomicMin(nearestDepths[slot], nearest);
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  cellWords[thread] = 0u;
  if (thread == 0u) {
    nearestBits = kNotSeen;
    farthestBits = 0u;
    occupiedSlices = 0u;
  }
  barrier();

  ivec2 pixel = min(ivec2(gl_GlobalInvocationID.xy), frame.size - 1);
  float viewDepth = loadViewDepth(pixel);
  if (viewDepth != kSkyDepth) {
    atomicMin(nearestBits, floatBitsToUint(viewDepth));
    atomicMax(farthestBits, floatBitsToUint(viewDepth));
  }
  barrier();
  if (viewDepth != kSkyDepth) atomicOr(occupiedSlices, 1u << getDepthSlice(viewDepth));
  barrier();

  uint slotCount = occupiedSlices != 0u ? lightSlots : 0u;
  for (uint slot = thread; slot < slotCount; slot += uint(kGridPixels * kGridPixels))
    testLight(slot);
  barrier();
  if (thread < getWordsPerCell()) gridWords[getFirstGridWord(pixel) + thread] = cellWords[thread];
}
