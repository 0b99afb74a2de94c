// One invocation per pixel. For distant receivers, replaces the traced visibility with the
// prefiltered one, blended with the reprojected result of the previous frame.
// Reads: camera depth and normals, table, moments, history. Writes: visibility, nextHistory.
#include "11_open_world/prefiltered.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

layout(r8) uniform image2D visibility;
uniform sampler2D history;  // visibility, and the logarithm of view depth
writeonly uniform image2D nextHistory;
uniform mat4 previousClipFromWorld;
uniform float historyWeight;

float blendWithHistory(float lit, Receiver receiver) {
  vec4 clip = previousClipFromWorld * vec4(receiver.position, 1.0);
  vec2 uv = clip.xy / clip.w * 0.5 + 0.5;
  if (historyWeight == 0.0 || clip.w <= 0.0 || uv != clamp(uv, 0.0, 1.0)) return lit;

  // Reject the history if its depth differs: a ridge must not inherit the shadow of a slope behind
  // it.
  vec2 previous = textureLod(history, uv, 0.0).xy;
  return abs(previous.y - log2(receiver.viewDepth)) < 0.1 ? mix(lit, previous.x, historyWeight)
                                                          : lit;
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;
  Receiver receiver = loadReceiver(pixel);
  uint map = findMapWithPage(selectMap(receiver), receiver.position);
  float prefilterWeight = getPrefilterWeight(receiver, map);
  if (prefilterWeight == 0.0) {
    imageStore(nextHistory, pixel, vec4(0.0));
    return;
  }

  float lit = blendWithHistory(samplePrefilteredShadow(receiver, map), receiver);
  imageStore(nextHistory, pixel, vec4(lit, log2(receiver.viewDepth), 0.0, 0.0));
  if (needsShadowMap(receiver))
    imageStore(visibility, pixel, vec4(mix(imageLoad(visibility, pixel).r, lit, prefilterWeight)));
}
