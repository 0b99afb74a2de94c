// Supplies LEVEL_BASIS for the check, which chooses each level's lag.
layout(std430) readonly buffer Lags { float lags[]; };

bool doLevelsShareBasis() { return false; }

vec2 getRaySlopeInMap(uint map, vec2 raySlope) { return raySlope + vec2(lags[map], 0.0); }
