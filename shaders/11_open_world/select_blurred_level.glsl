// Supplies MAP_SELECTION with depth of field: a surface that the lens blurs over many pixels needs
// no texels finer than that blur.
#include "05_clipmap/select_level.glsl"
#include "common/lens.glsl"

uint selectMap(Receiver receiver) {
  uint inFocusLevel = selectLevel(receiver);
  if (lens.y == 0.0) return inFocusLevel;
  return getCoarserMap(inFocusLevel, int(log2(max(0.5 * getBlurPixels(receiver.viewDepth), 1.0))));
}
