// Builds a Receiver for an arbitrary point, which need not be in the depth buffer.
#include "common/receiver.glsl"

// A point in a volume has a zero `normal`, and is treated as facing the light.
Receiver makeReceiver(vec3 fromEye, vec3 normal, vec3 toLight) {
  return Receiver(fromEye, normalize(normal == vec3(0.0) ? toLight : normal),
                  max(abs(dot(fromEye, frame.viewAxis.xyz)), 1e-6), false);
}

// The receiver's screen position, which is used only to seed the noise.
ivec2 getNoisePixel(Receiver receiver) {
  vec2 clip = (frame.clipFromWorld * vec4(receiver.position, 1.0)).xy / receiver.viewDepth;
  return ivec2(clamp(clip * 0.5 + 0.5, -8.0, 8.0) * vec2(frame.size));
}
