// One thread per pixel: converts a host's depth to the infinite reversed Z that the stages read.
// Reads: hostDepth. Writes: convertedDepth.
#include "common/frame.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D hostDepth;
writeonly uniform image2D convertedDepth;
uniform float storedSky;
uniform float storedStep;  // the maximum quantisation error of the stored depth
uniform float depthPerStored;
uniform vec3 depthFromClip;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  precise float fromSky = texelFetch(hostDepth, pixel, 0).r - storedSky;
  vec2 clip = 2.0 * (vec2(pixel) + 0.5) / vec2(frame.size) - 1.0;
  float depth = dot(depthFromClip, vec3(clip, 1.0)) + depthPerStored * fromSky;
  // Round toward the eye. A point that was rounded to behind its own surface would be
  // self-shadowed.
  depth += abs(depthPerStored) * storedStep;
  imageStore(convertedDepth, pixel, vec4(fromSky == 0.0 ? 0.0 : depth));
}
