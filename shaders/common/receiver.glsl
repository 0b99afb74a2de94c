// The surface at a pixel, reconstructed from the camera's depth and normals.
#include "common/frame.glsl"
#include "common/normals.glsl"

uniform sampler2D cameraDepth;
uniform sampler2D cameraNormals;

struct Receiver {
  vec3 position;
  vec3 normal;  // the geometric normal: a shading normal would misplace the bias
  float viewDepth;
  bool sky;
};

const float kSkyDepth = 1e9;

float lineariseViewDepth(float depth) {
  float viewDepth = isOrthographic() ? (1.0 - depth) * frame.nearMetres : frame.nearMetres / depth;
  return depth > 0.0 ? viewDepth : kSkyDepth;
}

float loadViewDepth(ivec2 pixel) { return lineariseViewDepth(texelFetch(cameraDepth, pixel, 0).r); }

Receiver loadReceiver(ivec2 pixel) {
  float viewDepth = loadViewDepth(pixel);
  vec3 position = worldFromPixel(vec2(pixel) + 0.5, viewDepth);
  return Receiver(position, decodeNormal(texelFetch(cameraNormals, pixel, 0).rg),
                  abs(dot(position, frame.viewAxis.xyz)), viewDepth == kSkyDepth);
}

// The sky is always lit and a face that points away from the sun is always dark: neither needs a
// map.
bool needsShadowMap(Receiver receiver) {
  return !receiver.sky && dot(receiver.normal, frame.sunDirection) > 0.0;
}

float getVisibilityWithoutMap(Receiver receiver) { return receiver.sky ? 1.0 : 0.0; }
