// One invocation per pixel. Combines the visibility of two clipmaps of one light by taking the
// minimum.
// Reads: otherVisibility. Reads and writes: visibility.
layout(local_size_x = 8, local_size_y = 8) in;

layout(r8) uniform image2D visibility;
uniform sampler2D otherVisibility;

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (any(greaterThanEqual(pixel, imageSize(visibility)))) return;
  imageStore(visibility, pixel,
             min(imageLoad(visibility, pixel), texelFetch(otherVisibility, pixel, 0)));
}
