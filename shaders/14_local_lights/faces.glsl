// Transforms between camera-relative space, a light's own axes, and the faces of its maps.
#include "14_local_lights/light_maps.h"
#include "common/local_light.glsl"

layout(std430) readonly buffer LightViews { LocalLightView lightViews[]; };
// The first cell of each face's tile, with 6 elements per light.
layout(std430) readonly buffer TileCells { uint tileCells[]; };

vec3 toLightAxes(LocalLightView view, vec3 vector) {
  return vector * mat3(view.axisX, view.axisY, view.axisZ);
}

// Faces look along +z, -z, +x, -x, +y and -y. Half of them are mirrored, which is harmless: casters
// are two-sided, and no texture unit filters across a seam.
vec3 toFace(uint face, vec3 inLight) {
  vec3 swizzled = face < 2u ? inLight : face < 4u ? inLight.yzx : inLight.zxy;
  return vec3(swizzled.xy, face % 2u == 0u ? swizzled.z : -swizzled.z);
}

vec3 fromFace(uint face, vec3 inFace) {
  vec3 swizzled = vec3(inFace.xy, face % 2u == 0u ? inFace.z : -inFace.z);
  return face < 2u ? swizzled : face < 4u ? swizzled.zxy : swizzled.yzx;
}

// The component with the largest magnitude selects the face.
uint selectCubeFace(vec3 direction) {
  vec3 size = abs(direction);
  if (size.z >= max(size.x, size.y)) return direction.z > 0.0 ? 0u : 1u;
  if (size.x >= size.y) return direction.x > 0.0 ? 2u : 3u;
  return direction.y > 0.0 ? 4u : 5u;
}

struct FacePoint {
  uint face;
  vec2 uv;      // in [0, 1)
  float depth;  // along the face's axis
};

// A point outside a spot light's single face is clamped to its edge.
FacePoint projectToFace(LocalLightView view, vec3 inLight) {
  uint face = view.faces == kCubeFaces ? selectCubeFace(inLight) : 0u;
  vec3 inFace = toFace(face, inLight);
  float depth = max(inFace.z, 1e-9);
  vec2 uv = 0.5 + inFace.xy * (0.5 / (depth * view.tanHalfAngle));
  return FacePoint(face, clamp(uv, 0.0, 0.999999), depth);
}

// Returns the point at depth 1. If `uv` is outside [0, 1], the direction lies in an adjacent face.
vec3 getFaceDirection(LocalLightView view, uint face, vec2 uv) {
  return fromFace(face, vec3((2.0 * uv - 1.0) * view.tanHalfAngle, 1.0));
}

// The width of a texel in the middle of a face, per metre of depth.
float getTexelAngle(LocalLightView view, int faceTexels) {
  return 2.0 * view.tanHalfAngle / float(faceTexels);
}

// Transforms a camera-relative `position` into the light's space, as it was when its maps were
// drawn.
vec3 toLightFrame(LocalLightView view, vec3 position) {
  vec3 origin = vec3(view.cell - frame.eyeCell) * kCellMetres + (view.offset - frame.eyeOffset);
  return toLightAxes(view, position - origin);
}

// Beyond 87 degrees from the light a surface's plane is too steep to extrapolate.
const float kMinLightCosine = 0.05;

struct ReceiverFrame {
  vec3 axis;    // from the light to the receiver
  mat2x3 side;  // two directions perpendicular to the axis
  float distance;
  float cosine;
  vec2 slope;  // of the receiver's plane toward the light, along each direction of `side`
};

ReceiverFrame makeReceiverFrame(LocalLightView view, Receiver receiver) {
  vec3 inLight = toLightFrame(view, receiver.position);
  vec3 axis = normalize(inLight);
  vec3 across = normalize(cross(axis, abs(axis.x) < 0.9 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
  mat2x3 side = mat2x3(across, cross(axis, across));
  vec3 normal = toLightAxes(view, receiver.normal);
  float cosine = max(-dot(normal, axis), kMinLightCosine);
  return ReceiverFrame(axis, side, length(inLight), cosine, -(normal * side) / cosine);
}

// Returns the point `offsetMetres` from the receiver, perpendicular to the axis.
vec3 getOffsetPoint(ReceiverFrame receiverFrame, vec2 offsetMetres) {
  return receiverFrame.axis * receiverFrame.distance + receiverFrame.side * offsetMetres;
}
