// One thread per pixel: the normal of its triangle, from the host's texture or else from the depth.
// Reads: camera depth, hostNormals. Writes: convertedNormals.
#include "common/receiver.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D hostNormals;
uniform bool hostHasNormals;
uniform mat4 normalFromTexel;
writeonly uniform image2D convertedNormals;

float loadCameraDepth(ivec2 pixel) {
  return isOnScreen(pixel) ? texelFetch(cameraDepth, pixel, 0).r : 0.0;
}

// The depth derivative in the direction `next`. Depth is linear across a triangle, so the side
// whose two neighbours are collinear with this pixel is the side that shows the same triangle.
float depthSlope(ivec2 pixel, ivec2 next) {
  float centreDepth = loadCameraDepth(pixel);
  vec2 adjacentDepths = vec2(loadCameraDepth(pixel + next), loadCameraDepth(pixel - next));
  vec2 outerDepths = vec2(loadCameraDepth(pixel + 2 * next), loadCameraDepth(pixel - 2 * next));
  vec2 curvature = abs(2.0 * adjacentDepths - outerDepths - centreDepth);
  float slope =
      curvature.x < curvature.y ? adjacentDepths.x - centreDepth : centreDepth - adjacentDepths.y;
  // A feature one pixel wide has no such side, and is treated as facing the camera.
  return abs(slope) > 0.25 * centreDepth && min(curvature.x, curvature.y) > 0.1 * abs(slope)
             ? 0.0
             : slope;
}

// On a plane, the depth is the dot product of the pixel's ray with a multiple of the normal.
vec3 normalFromDepth(ivec2 pixel) {
  vec2 slope = vec2(depthSlope(pixel, ivec2(1, 0)), depthSlope(pixel, ivec2(0, 1)));
  mat3 rays = mat3(frame.rayFromPixel);
  rays[2] = rays * vec3(vec2(pixel) + 0.5, 1.0);
  return vec3(slope, loadCameraDepth(pixel)) * inverse(rays);
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  vec3 ray = worldFromPixel(vec2(pixel) + 0.5, 1.0);
  vec3 normal = hostHasNormals
                    ? (normalFromTexel * vec4(texelFetch(hostNormals, pixel, 0).rgb, 1.0)).xyz
                    : normalFromDepth(pixel);
  if (!(dot(normal, normal) > 0.0)) normal = ray;  // the sky has none
  imageStore(convertedNormals, pixel,
             vec4(encodeNormal(faceforward(normal, ray, normal)), 0.0, 0.0));
}
