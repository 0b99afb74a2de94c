// A paraboloid map holds a hemisphere of directions in one disc. It maps straight lines to arcs,
// but a rasteriser draws straight edges, so only finely tessellated meshes are drawn correctly.

// Returns a uv from 0 to 1.
vec2 projectToParaboloid(vec3 inFace) {
  return 0.5 + 0.5 * inFace.xy / max(length(inFace) + inFace.z, 1e-3 * length(inFace));
}
