// The interface through which a technique passes its local lights to a shader. The file that
// supplies LOCAL_LIGHTS defines visitLights(pixel, receiver), which calls visitLight once for each
// light whose volume contains the pixel's receiver.
#include "common/local_light.glsl"

// Defined by the shader that includes this file.
void visitLight(uint slot, float visibility);

#include LOCAL_LIGHTS
