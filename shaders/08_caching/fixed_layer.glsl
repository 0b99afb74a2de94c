// Supplies CASTER_LAYER: a caster is drawn into the same layer in every map.
#include "08_caching/caster_layers.glsl"

uint getCasterLayerInMap(uint map, uint instance) { return getCasterLayer(instance); }
