// Supplies LEVEL_BASIS for maps that all look along the light. A ray has the same slope in each.

bool doLevelsShareBasis() { return true; }

vec2 getRaySlopeInMap(uint map, vec2 raySlope) { return raySlope; }
