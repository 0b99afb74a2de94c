// Transforms a meshlet into a tile of the atlas: a spot light's map, a cube's face or a paraboloid.
#include "09_multi_draw/draws.h"
#include "14_local_lights/paraboloid.glsl"
#include "14_local_lights/viewport_vertex.glsl"

layout(std430) readonly buffer Commands { DrawCommand commands[]; };
uniform uint firstCommand;

out vec3 inFace;
flat out float rangeMetres;

void main() {
  Instance instance = instances[commands[firstCommand + uint(gl_DrawID)].instance];
  ShadowViewport viewport = viewports[gl_BaseInstance];
  LocalLightView view = lightViews[viewport.light];
  inFace = transformVertexToFace(instance, view, viewport.face, objectPosition);
  rangeMetres = view.rangeMetres;
  emitVertex(instance, viewport,
             view.faces == kParaboloidFaces
                 ? vec3(projectToParaboloid(inFace) * float(viewport.texels), 1.0)
                 : projectToViewport(viewport, view, inFace),
             viewport.origin);
}
