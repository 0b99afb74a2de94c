// One thread per pixel: temporal anti-aliasing, then encoding for the screen.
// Reads: this frame's colour, motion, history. Writes: the next history, and the output image.
#include "common/noise.glsl"
#include "common/receiver.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

uniform sampler2D lit;
uniform sampler2D motion;
uniform sampler2D history;
uniform float currentWeight;  // 1 ignores the history
writeonly uniform image2D nextHistory;
writeonly uniform image2D picture;

// Catmull-Rom from five bilinear taps. Plain bilinear would blur a little more with every frame.
vec3 readHistory(vec2 position) {
  vec2 centre = floor(position - 0.5) + 0.5;
  vec2 f = position - centre;
  vec2 before = -0.5 * f * (1.0 - f) * (1.0 - f);
  vec2 after = -0.5 * f * f * (1.0 - f);
  vec2 middle = 1.0 - before - after;
  vec2 size = vec2(frame.size);
  vec2 uv = (centre + f * (0.5 + f * (2.0 - 1.5 * f)) / middle) / size;
  vec2 low = (centre - 1.0) / size;
  vec2 high = (centre + 2.0) / size;
  vec4 sum = textureLod(history, uv, 0.0) * middle.x * middle.y +
             textureLod(history, vec2(low.x, uv.y), 0.0) * before.x * middle.y +
             textureLod(history, vec2(high.x, uv.y), 0.0) * after.x * middle.y +
             textureLod(history, vec2(uv.x, low.y), 0.0) * middle.x * before.y +
             textureLod(history, vec2(uv.x, high.y), 0.0) * middle.x * after.y;
  return sum.rgb / sum.a;  // the history's alpha is 1, so that is the sum of the weights
}

vec3 encodeSrgb(vec3 linear) {
  return mix(12.92 * linear, 1.055 * pow(linear, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, linear));
}

void main() {
  ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
  if (!isOnScreen(pixel)) return;

  // Neighbourhood clamping: history outside the colour range of the 3 x 3 neighbours is out of
  // date.
  vec3 colour = texelFetch(lit, pixel, 0).rgb;
  vec3 low = colour;
  vec3 high = colour;
  for (int i = 0; i < 9; ++i) {
    vec3 other =
        texelFetch(lit, clamp(pixel + ivec2(i % 3, i / 3) - 1, ivec2(0), frame.size - 1), 0).rgb;
    low = min(low, other);
    high = max(high, other);
  }
  vec2 previous = vec2(pixel) + 0.5 + texelFetch(motion, pixel, 0).xy;
  if (currentWeight < 1.0 && isOnScreen(ivec2(floor(previous)))) {
    colour = mix(clamp(readHistory(previous), low, high), colour, currentWeight);
  }
  imageStore(nextHistory, pixel, vec4(colour, 1.0));
  float dither = (whiteNoise(pixel) - 0.5) / 255.0;  // prevents banding in the sky
  imageStore(picture, pixel, vec4(encodeSrgb(colour) + dither, 1.0));
}
