// Supplies LOCAL_LIGHTS while a single light is shown. The visibility texture is then that light's.

uniform sampler2D visibility;
uniform int shownLight;

void visitLights(ivec2 pixel, Receiver receiver) {
  if (isInLightVolume(localLights[shownLight], receiver.position))
    visitLight(uint(shownLight), texelFetch(visibility, pixel, 0).r);
}
