// Transforms the instance with index gl_BaseInstance to the camera's clip space.
#include "common/wind.glsl"

layout(location = kPositionAttribute) in vec3 objectPosition;
layout(location = kUvAttribute) in vec2 objectUv;
layout(location = kNormalAttribute) in vec3 objectNormal;
layout(location = kColourAttribute) in vec4 objectColour;

uniform bool hasMoved;
uniform mat4 previousClipFrom;  // from the object if it has moved, and otherwise from the world

out vec3 position;
out vec2 uv;
out vec3 smoothNormal;
out vec4 vertexColour;  // alpha is the sine of the angle between smooth and face normals
out vec3 previousClip;  // x, y and w

void main() {
  Instance instance = instances[gl_BaseInstance];
  vec3 inObject = isPlant(instance) ? applyWind(instance, objectPosition) : objectPosition;
  position = getWorldFromObject(instance) * vec4(inObject, 1.0);
  uv = objectUv;

  // The cofactor matrix: the inverse transpose up to a factor, and defined even for a zero scale.
  smoothNormal = mat3(cross(instance.axisY, instance.axisZ), cross(instance.axisZ, instance.axisX),
                      cross(instance.axisX, instance.axisY)) *
                 objectNormal;
  vertexColour = objectColour;
  previousClip = (previousClipFrom * vec4(hasMoved ? inObject : position, 1.0)).xyw;
  gl_Position = frame.clipFromWorld * vec4(position, 1.0);
}
