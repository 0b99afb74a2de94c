// The alpha test for a perspective map, whose texels grow with the depth.
#include CASTER_ALPHA
#include CUSTOM_CASTERS

in vec2 casterUv;
flat in uint casterMaterial;
flat in float uvPerTexelPerMetre;
flat in ivec2 texelShift;

bool passesAlphaTestAtDepth(float depthMetres) {
  CasterFragment fragment =
      CasterFragment(casterUv, casterMaterial, uvPerTexelPerMetre * depthMetres);
  ivec2 faceTexel = ivec2(gl_FragCoord.xy) + texelShift;
  return passesAlphaTest(fragment, faceTexel) && passesCustomAlphaTest(fragment, faceTexel);
}
