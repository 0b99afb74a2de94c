// One invocation per 4 x 4 pixels. Computes the lit fraction of the fog along the view ray.
// Reads: camera depth, and the inputs of isLit(). Writes: shafts.
#include "12_day_night/fog.glsl"
#include "common/receiver.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform vec3 toLight;
uniform int stepCount;
writeonly uniform image2D shafts;

// Defined by the shader that includes this file.
bool isLit(vec3 position, float viewDepth);

void main() {
  ivec2 texel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(kShaftPixels * texel)) return;
  vec2 pixel = vec2(kShaftPixels * texel) + 0.5;
  float endDepth = min(loadViewDepth(ivec2(pixel)), kSkyMetres);
  float noise = lowDiscrepancyNoise(texel, frame.number).x;

  // Steps lengthen with distance. Each is weighted by the light that it scatters toward the eye,
  // which equals the transmittance that the ray loses over it.
  vec2 sum = vec2(1e-9);
  float transmittance = 1.0;
  for (int i = 0; i < stepCount; ++i) {
    vec2 depths =
        endDepth * pow((float(i) + vec2(0.001 + noise, 1.0)) / float(stepCount), vec2(2.5));
    float nextTransmittance = exp(-getFogOpticalDepth(worldFromPixel(pixel, depths.y)));
    vec3 position = worldFromPixel(pixel, depths.x);
    float lit = isLit(position, depths.x) ? getCloudTransmittance(position, toLight, 2) : 0.0;
    sum += max(transmittance - nextTransmittance, 0.0) * vec2(lit, 1.0);
    transmittance = nextTransmittance;
  }
  imageStore(shafts, texel, vec4(sum.x / sum.y, log2(endDepth), 0.0, 0.0));
}
