// Eight threads per marking pixel: for each light in its cell of the light grid, marks the page
// that the pixel will sample.
// Reads: camera depth and normals, gridWords, localLights, lightViews, lightTables.
// Writes: table, markedPages, lightTotals.
#include "14_local_lights/faces.glsl"
#include "14_local_lights/grid.glsl"
#include "14_local_lights/light_marking.glsl"
#include "common/noise.glsl"
#include "common/palette.glsl"

// Each light costs a thread several dependent memory reads, and the pass lasts as long as the cell
// with the most lights. So a pixel's lights are divided among its threads.
const uint kLanes = 8u;
layout(local_size_x = 8, local_size_y = 4, local_size_z = kLanes) in;

uniform int markingStride;
uniform int sampledLights;  // for each pixel, on average; 0 is all of them

float getBrightness(uint light, Receiver receiver) {
  vec3 toLight = normalize(getLightPosition(localLights[light]) - receiver.position);
  return luminance(computeIrradiance(localLights[light], receiver.position)) *
         max(dot(receiver.normal, toLight), 0.0);
}

// A light is sampled with a probability proportional to its fraction of the pixel's brightness. The
// random number is a hash of the page. With one random number per pixel, some pixel among a page's
// thousands would nearly always pass, and the requests would vary from frame to frame.
bool isSampled(uint owner, ivec2 page, float brightnessFraction) {
  return brightnessFraction * float(sampledLights) >=
         whiteNoise(ivec2(owner - kFirstLightOwner, page.y * kMaxMapPages + page.x));
}

void markLight(uint light, Receiver receiver, float totalBrightness) {
  LocalLightView view = lightViews[light];
  FacePoint point = projectToFace(view, toLightFrame(view, receiver.position));
  int mip = selectMip(light, receiver.viewDepth, point);
  ivec2 texel = ivec2(point.uv * float(getFaceTexels(mip)));
  uint owner = packLightOwner(light, point.face, mip);
  if (totalBrightness > 0.0 &&
      !isSampled(owner, texel >> kPageShift, getBrightness(light, receiver) / totalBrightness))
    return;

  ivec2 cell = (texel & (kPageTexels - 1)) / kLightCellTexels;
  bool isNew;
  setEntryBits(owner, texel >> kPageShift, 1u << cell.x | 0x100u << cell.y, isNew);
  if (isNew) atomicAdd(lightTotals.withReceivers, 1u);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy) * markingStride;
  if (!isOnScreen(pixel)) return;
  Receiver receiver = loadReceiver(pixel);
  if (receiver.sky) return;

  float totalBrightness = 0.0;
  if (sampledLights > 0) {
    for (LightIterator iterator = beginLightIteration(pixel);
         advanceToNextLight(iterator, receiver.position);)
      totalBrightness += getBrightness(iterator.slot, receiver);
  }
  for (LightIterator iterator = beginLightIteration(pixel); advanceInCell(iterator);) {
    if (iterator.slot % kLanes != gl_LocalInvocationID.z) continue;
    if (lightTables[iterator.slot].finestMip <= kLastMip &&
        isLitBy(receiver, localLights[iterator.slot]))
      markLight(iterator.slot, receiver, totalBrightness);
  }
}
