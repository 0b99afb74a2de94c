// The function that a host's own shaders call for the sun's shadow.
#include "10_smrt/shadow_traced.glsl"
#include "library/any_point.glsl"

float vsmSunVisibility(vec3 fromEye, vec3 normal) {
  Receiver receiver = makeReceiver(fromEye, normal, frame.sunDirection);
  if (!needsShadowMap(receiver)) return 0.0;
  ivec2 pixel = getNoisePixel(receiver);
  // llvmpipe also executes inactive lanes, whose loads return 0. Their fallback loop would never
  // end.
  if (maps[selectMap(receiver)].sizePages == 0) return 1.0;

  // This point's own page may not be requested by any pixel. If no coarser page is mapped either,
  // try the finest level: a surface below the point may have requested a finer page.
  Map map = maps[findMapWithPage(selectMap(receiver), fromEye)];
  if (!translateTexel(map, toTexel(toMapSpace(map, fromEye).xy)).found) receiver.viewDepth = 1e-6;
  return sampleShadow(pixel, receiver);
}
