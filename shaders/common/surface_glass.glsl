// Supplies SURFACE_HOLES for translucent surfaces: discards fragments behind the opaque depth.
bool isHole(vec2 alphaUv) {
  return gl_FragCoord.z <= texelFetch(cameraDepth, ivec2(gl_FragCoord.xy), 0).r;
}
