// Transforms a caster to the 128 x 128 viewport of one page.
#include "04_page_table/caster_in_map.glsl"

uniform uint mapIndex;
uniform ivec2 virtualPage;

out float depthMetres;

void main() {
  Map map = maps[mapIndex];
  vec3 inPage = transformCasterToMap(instances[gl_BaseInstance], map, virtualPage);

  // Depth is a separate output, not gl_Position.z, so no near or far plane can clip a caster.
  depthMetres = inPage.z;
  gl_Position = vec4(inPage.xy * (2.0 / float(kPageTexels)) - 1.0, 0.5, 1.0);
}
