// Clears a tile, or with `fromStatic` copies it from the cached static layer.

uniform sampler2D staticAtlas;
uniform bool fromStatic;

void main() {
  gl_FragDepth = fromStatic ? texelFetch(staticAtlas, ivec2(gl_FragCoord.xy), 0).r : 0.0;
}
