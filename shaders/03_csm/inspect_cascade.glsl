// Supplies INSPECTOR for cascades.
#include "01_shadow_map/inspect_layer.glsl"
#include "03_csm/choose_cascade.glsl"

void inspect(ivec2 pixel, Receiver receiver) {
  int cascade = selectCascade(receiver.position).cascade;
  if (cascade < csm.count) inspectLayer(cascade, receiver);
}
