// The vertex buffer, for shaders that fetch vertices themselves.

layout(std430) readonly buffer Vertices { float vertexFloats[]; };

vec3 loadVertexPosition(uint firstFloat) {
  return vec3(vertexFloats[firstFloat], vertexFloats[firstFloat + 1u],
              vertexFloats[firstFloat + 2u]);
}

vec2 loadVertexUv(uint firstFloat) {
  return vec2(vertexFloats[firstFloat + 3u], vertexFloats[firstFloat + 4u]);
}
