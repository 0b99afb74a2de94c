// Supplies VIEW: the classic atlas. Brighter texels are nearer to the light.

uniform sampler2D atlas;

vec3 getViewColour(ivec2 pixel, vec3 shaded) {
  ivec2 size = textureSize(atlas, 0);
  vec2 scales = vec2(size) / vec2(frame.size);
  ivec2 texel = ivec2(vec2(pixel) * max(scales.x, scales.y));
  return size.x > 1 && all(lessThan(texel, size)) ? texelFetch(atlas, texel, 0).rrr : 0.3 * shaded;
}
