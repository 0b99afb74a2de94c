#include "common/frame.h"

layout(std140) uniform Frame { FrameUniforms frame; };

bool isOrthographic() { return frame.orthoPixelMetres > 0.0; }

float getPixelMetres(float viewDepth) {
  return viewDepth * frame.pixelMetresPerDepth + frame.orthoPixelMetres;
}

// The view direction of an orthographic camera, along which its stored depth decreases.
vec3 getOrthoAxis() { return -frame.nearMetres * transpose(mat3(frame.clipFromWorld))[2]; }

// The unit direction of the view ray through `position`.
vec3 getViewDirection(vec3 position) {
  return isOrthographic() ? getOrthoAxis() : normalize(position);
}

float getViewDepth(vec3 position) {
  vec4 clip = frame.clipFromWorld * vec4(position, 1.0);
  return isOrthographic() ? (1.0 - clip.z) * frame.nearMetres : clip.w;
}

// The point seen at `pixel` (a pixel's centre is at +0.5), `viewDepth` metres in front of the eye.
// `precise`, so that all passes agree on which page and which lights a pixel has.
vec3 worldFromPixel(vec2 pixel, float viewDepth) {
  precise vec3 ray = mat3(frame.rayFromPixel) * vec3(pixel, 1.0);
  precise vec3 point = (isOrthographic() ? ray + getOrthoAxis() * viewDepth : ray * viewDepth) +
                       frame.rayFromPixel[3].xyz;
  return point;
}

bool isOnScreen(ivec2 pixel) { return all(lessThan(uvec2(pixel), uvec2(frame.size))); }
