// The first pass: the scene from the light.
#include "01_shadow_map/depth_vertex.glsl"

uniform int layer;

void main() { gl_Position = transformCasterToLayer(layer); }
