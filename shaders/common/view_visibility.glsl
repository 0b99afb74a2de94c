// Supplies VIEW: visibility as linear grey, without tone mapping.

uniform sampler2D visibility;

vec3 getViewColour(ivec2 pixel, vec3 shaded) { return texelFetch(visibility, pixel, 0).rrr; }
