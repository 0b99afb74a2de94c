// A quad over each dirty viewport of the atlas.
#include "14_local_lights/light_maps.h"

layout(std430) readonly buffer Viewports { ShadowViewport viewports[]; };
uniform ivec2 framebufferTexels;

void main() {
  ShadowViewport viewport = viewports[gl_InstanceID];
  ivec2 corner = viewport.origin + viewport.texels * ivec2(gl_VertexID % 2, gl_VertexID / 2);
  gl_Position = vec4(2.0 * vec2(corner) / vec2(framebufferTexels) - 1.0, 0.0, 1.0);
}
