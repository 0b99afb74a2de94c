// Projects a caster onto the ground plane, and draws the result from the camera.
#include "01_shadow_map/caster_vertex.glsl"

uniform mat4 planeFromWorld;
uniform float planeHeight;

out gl_PerVertex {
  vec4 gl_Position;
  float gl_ClipDistance[1];
};

void main() {
  Instance instance = instances[gl_BaseInstance];
  emitCasterVertex(instance, 0.0);
  vec3 world = getWorldFromObject(instance) * vec4(objectPosition, 1.0);
  gl_Position = frame.clipFromWorld * planeFromWorld * vec4(world, 1.0);
  gl_Position.z = 0.5 * gl_Position.w;

  // Clip the ground itself and all geometry below it, which cast no shadow.
  gl_ClipDistance[0] = world.y - planeHeight - 0.01;
}
