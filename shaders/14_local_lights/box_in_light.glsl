// Tests a box against a light's range, and against the frustum of a rectangle of one of its faces.
#include "08_caching/page_rect.glsl"
#include "14_local_lights/faces.glsl"
#include "common/world.glsl"

// In the axes of a light or of one of its faces.
struct Box {
  vec3 centre;
  mat3 halfAxes;
};

Box transformBoxToLight(LocalLightView view, vec3 fromLight, mat3 halfAxes) {
  return Box(toLightAxes(view, fromLight),
             transpose(mat3(view.axisX, view.axisY, view.axisZ)) * halfAxes);
}

// Transforms a box from an instance's object space to the light's space.
Box getCasterBox(LocalLightView view, Instance instance, vec3 centre, vec3 halfSize) {
  mat4x3 transform = getTransformRelativeTo(instance, view.cell, view.offset);
  return transformBoxToLight(view, transform * vec4(centre, 1.0), getHalfAxes(transform, halfSize));
}

Box transformBoxToFace(uint face, Box box) {
  return Box(toFace(face, box.centre),
             mat3(toFace(face, box.halfAxes[0]), toFace(face, box.halfAxes[1]),
                  toFace(face, box.halfAxes[2])));
}

bool isInRange(Box box, float rangeMetres) {
  vec3 halfExtent = abs(box.halfAxes[0]) + abs(box.halfAxes[1]) + abs(box.halfAxes[2]);
  return length(max(abs(box.centre) - halfExtent, 0.0)) <= rangeMetres;
}

// The plane passes through the light, and `normal` points to its front side.
bool isPartlyInFront(Box box, vec3 normal) {
  return dot(normal, box.centre) + dot(abs(normal * box.halfAxes), vec3(1.0)) >= 0.0;
}

// The rectangle from `low` to `high`, in the face's uv, defines a frustum with four side planes to
// test. No vertex is projected, so a box that extends behind the light is not a special case.
bool overlapsFaceRect(LocalLightView view, Box inFace, vec2 low, vec2 high) {
  if (!isPartlyInFront(inFace, vec3(0, 0, 1))) return false;
  if (view.faces == kParaboloidFaces) return true;
  vec2 from = (2.0 * low - 1.0) * view.tanHalfAngle;
  vec2 to = (2.0 * high - 1.0) * view.tanHalfAngle;
  return isPartlyInFront(inFace, vec3(1, 0, -from.x)) &&
         isPartlyInFront(inFace, vec3(-1, 0, to.x)) &&
         isPartlyInFront(inFace, vec3(0, 1, -from.y)) && isPartlyInFront(inFace, vec3(0, -1, to.y));
}
