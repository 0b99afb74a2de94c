// Octahedral encoding of a unit vector as two values from 0 to 1: the sphere is projected onto an
// octahedron, whose lower half is folded out into the corners of the square.

vec2 foldOctahedron(vec2 p) {
  return (1.0 - abs(p.yx)) * mix(vec2(-1.0), vec2(1.0), greaterThanEqual(p, vec2(0.0)));
}

vec2 encodeNormal(vec3 normal) {
  vec3 n = normal / (abs(normal.x) + abs(normal.y) + abs(normal.z));
  return (n.y >= 0.0 ? n.xz : foldOctahedron(n.xz)) * 0.5 + 0.5;
}

vec3 decodeNormal(vec2 encoded) {
  vec2 p = encoded * 2.0 - 1.0;
  float y = 1.0 - abs(p.x) - abs(p.y);
  vec2 xz = y >= 0.0 ? p : foldOctahedron(p);
  return normalize(vec3(xz.x, y, xz.y));
}
