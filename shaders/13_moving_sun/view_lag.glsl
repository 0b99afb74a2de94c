// Supplies VIEW: how far each pixel's level lags behind the sun, from 0 to 0.1 degrees.
#include "13_moving_sun/lagging_basis.glsl"
#include "common/palette.glsl"
#include MAP_SELECTION

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  Receiver receiver = loadReceiver(pixel);
  return receiver.sky
             ? shaded
             : tint(shaded, getRampColour(length(getLevelLag(selectMap(receiver))) / radians(0.1)));
}
