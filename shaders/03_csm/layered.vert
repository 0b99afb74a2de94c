// Draws a caster into several cascades with one instanced call: each copy selects its own layer.
#extension GL_ARB_shader_viewport_layer_array : require
#include "01_shadow_map/depth_vertex.glsl"

uniform uint layerOfCopy;  // four bits per copy

void main() {
  int layer = int(bitfieldExtract(layerOfCopy, 4 * gl_InstanceID, 4));
  gl_Layer = layer;
  gl_Position = transformCasterToLayer(layer);
}
