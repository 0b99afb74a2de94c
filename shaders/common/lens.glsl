// Depth of field.
uniform vec2 lens;  // the view depth that is in focus, and the horizon's blur in pixels

// The diameter, in pixels, of the circle of confusion at `viewDepth`.
float getBlurPixels(float viewDepth) { return lens.y * min(abs(1.0 - lens.x / viewDepth), 2.0); }
