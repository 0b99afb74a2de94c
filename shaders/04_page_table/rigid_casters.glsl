// Supplies CASTER_ANIMATION for rigid casters: vertices are not animated.
#include "04_page_table/pages.h"
#include "common/world.h"

vec3 animateVertex(Map map, Instance instance, vec3 inObject) { return inObject; }
