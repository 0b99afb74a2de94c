// Supplies MAP_SELECTION for a clipmap: the map of a receiver is the level that matches its pixel.
#include "05_clipmap/select_level.glsl"

uint selectMap(Receiver receiver) { return selectLevel(receiver); }
