// Never dispatched. It references all of a host's caster GLSL, to check that it compiles and to
// enumerate its inputs.
#include "library/host_casters.glsl"

layout(local_size_x = 1) in;

layout(std430) buffer Trial { vec4 trial; };

void main() {
  uint any = uint(trial.w);
  trial = vec4(deformVertex(any, any, trial.xyz), vsmAlpha(any, trial.xy));
}
