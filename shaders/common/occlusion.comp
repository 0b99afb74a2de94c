// One thread per 2 x 2 pixels: screen-space ambient occlusion (SSAO).
// Reads: camera depth and normals. Writes: ambient visibility and log2 of the view depth.
#include "common/noise.glsl"
#include "common/receiver.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

writeonly uniform image2D rawOcclusion;

const int kSamples = 10;

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(2 * texel)) return;
  Receiver receiver = loadReceiver(2 * texel);

  // The radius is a fraction of the image height, so that it suits scenes of any scale.
  float radiusPixels = 0.14 * float(frame.size.y);
  float radiusMetres = radiusPixels * getPixelMetres(receiver.viewDepth);
  vec2 noise = lowDiscrepancyNoise(texel, frame.number);
  float occlusionSum = 0.0;
  for (int i = 0; i < kSamples; ++i) {
    vec2 offset = sampleDisc(i, kSamples, noise);
    offset *= dot(offset, offset) * radiusPixels;  // concentrate samples near the centre
    ivec2 pixel = clamp(2 * texel + ivec2(round(offset)), ivec2(0), frame.size - 1);
    vec3 toSample = worldFromPixel(vec2(pixel) + 0.5, loadViewDepth(pixel)) - receiver.position;
    float distance = length(toSample) + 1e-3 * radiusMetres;
    float sine = dot(toSample, receiver.normal) / distance;
    occlusionSum += max(sine - 0.05, 0.0) * (1.0 - smoothstep(0.6, 2.0, distance / radiusMetres));
  }
  float ambientVisibility = max(1.0 - 1.7 * occlusionSum / float(kSamples), 0.0);
  imageStore(rawOcclusion, texel, vec4(ambientVisibility, log2(receiver.viewDepth), 0.0, 0.0));
}
