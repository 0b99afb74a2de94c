// The benchmark for raster.path=auto: one atomic per fragment, as for a caster.
// Writes: target.

layout(r32ui) uniform uimage2D target;

void main() { imageAtomicMax(target, ivec2(gl_FragCoord.xy), 1u); }
