// The benchmark for raster.path=auto: the atomic of probe.frag, from a compute shader.
// Writes: target.

layout(local_size_x = 8, local_size_y = 8) in;

layout(r32ui) uniform uimage2D target;

void main() { imageAtomicMax(target, ivec2(gl_GlobalInvocationID.xy) % imageSize(target), 1u); }
