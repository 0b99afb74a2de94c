// Selects the filter that filterKind names.
#include "02_pcf/filter.h"
#include "02_pcf/pcss.glsl"

uniform int filterKind;
uniform float filterRadiusTexels;

// `radiusScale` applies to the kernels of fixed size.
float sampleFilteredShadow(MapPoint point, ivec2 pixel, float radiusScale) {
  vec2 noise = lowDiscrepancyNoise(pixel, frame.number);
  float radius = filterRadiusTexels * radiusScale;
  switch (filterKind) {
    case kFilterHardware:
      return filterInHardware(point);
    case kFilterPoisson:
    case kFilterRotated:
      return filterPoisson(point, radius, filterKind == kFilterRotated ? noise.x : 0.0);
    case kFilterJittered:
      return filterJittered(point, radius, pixel);
    case kFilterPcss:
      return filterPcss(point, noise);
  }
  return sampleHardShadow(point);
}
