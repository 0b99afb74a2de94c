// For the `overdraw` view: replays this frame's draws, and counts the triangles over one point in
// each 8 x 8 texels. That is the number of fragments there, before the alpha test.
#include "04_page_table/table.glsl"
#include "09_multi_draw/cull_lists.glsl"
#include "common/world.glsl"

layout(local_size_x = 128) in;  // a thread for each triangle of a meshlet

layout(std430) readonly buffer Vertices { float vertexFloats[]; };
layout(std430) readonly buffer Indices { uint indices[]; };
layout(std430) buffer Gathered { uint overdraw[]; };  // 16 x 16 points per physical page

vec2 getVertexInSamples(Map map, DrawCommand command, uint vertex) {
  uint firstWord =
      kVertexWords * indices[command.firstIndex + 3u * gl_LocalInvocationIndex + vertex];
  vec4 position = vec4(vertexFloats[firstWord], vertexFloats[firstWord + 1u],
                       vertexFloats[firstWord + 2u], 1.0);
  return toMapSpace(map, getWorldFromObject(instances[command.instance]) * position).xy / 8.0 - 0.5;
}

void countTriangle(DrawCommand command, ClipRect rect) {
  Map map = maps[unpackMap(rect.first)];
  vec2 a = getVertexInSamples(map, command, 0u);
  vec2 b = getVertexInSamples(map, command, 1u);
  vec2 c = getVertexInSamples(map, command, 2u);
  ivec2 first = max(toTexel(ceil(min(a, min(b, c)))), 16 * unpackPage(rect.first));
  ivec2 last = min(toTexel(max(a, max(b, c))), 16 * unpackPage(rect.last) + 15);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      vec2 p = vec2(x, y);
      vec3 edgeFunctions = vec3(determinant(mat2(b - a, p - a)), determinant(mat2(c - b, p - b)),
                                determinant(mat2(a - c, p - c)));
      uint entry = loadTableEntry(map, ivec2(x, y) / 16);
      if (isReadable(entry) &&
          (all(greaterThan(edgeFunctions, vec3(0.0))) || all(lessThan(edgeFunctions, vec3(0.0))))) {
        atomicAdd(overdraw[256u * (entry & kEntryPageMask) + uint(y % 16 * 16 + x % 16)], 1u);
      }
    }
  }
}

void main() {
  uint opaqueCount = counts.commands[kOpaqueList];
  for (uint i = gl_WorkGroupID.x; i < opaqueCount + counts.commands[kAlphaList];
       i += gl_NumWorkGroups.x) {
    DrawCommand command = commands[i < opaqueCount ? i : commandCapacity + i - opaqueCount];
    if (3u * gl_LocalInvocationIndex >= command.indexCount) continue;
    for (uint rect = 0u; rect < command.rectCount; ++rect)
      countTriangle(command, rects[command.firstRect + rect]);
  }
}
