// Shadow-map ray tracing: the fraction of the sun's disc that one pixel sees.
#include "10_smrt/march.glsl"
#include "10_smrt/max_ray_length.glsl"
#include "10_smrt/raw_sample.glsl"
#include "common/noise.glsl"

uniform int rayCount;
uniform float screenRayFraction;  // of the view distance

struct SunSample {
  float visibility;
  float blockerHeight;  // of the lowest occluder that a ray hit, or kRayMiss
  float maxRayLengthMetres;
  bool traced;
  int stepCount;
};

// Marches a short ray toward the sun through the camera's depth buffer. It casts no shadow: it is a
// bias. If the depth buffer shows no surface on the way to a very near occluder, that occluder is
// the receiver's own surface, sampled through too coarse a texel.
//
// Returns the height below which occluders are ignored.
float computeScreenRayBias(Receiver receiver, float blockerHeight, float texelMetres) {
  // Test only an occluder that is within a texel of the surface, and that the depth buffer can
  // resolve. The depth buffer misses too many leaves and ledges to be reliable for any other.
  float rayMetres = min(screenRayFraction * receiver.viewDepth, 2.0 * blockerHeight);
  bool isNearSurface = blockerHeight * dot(receiver.normal, frame.sunDirection) < texelMetres;
  bool isResolvable = blockerHeight > 2.0 * getPixelMetres(receiver.viewDepth);
  if (!isNearSurface || !isResolvable || rayMetres < blockerHeight) return 0.0;

  const int kSteps = 4;
  vec4 clip = frame.clipFromWorld * vec4(receiver.position, 1.0);
  vec4 stride = frame.clipFromWorld * vec4(frame.sunDirection * rayMetres / float(kSteps), 0.0);
  for (int i = 0; i < kSteps; ++i) {
    clip += stride;
    ivec2 pixel = ivec2(floor((clip.xy / clip.w * 0.5 + 0.5) * vec2(frame.size)));
    if (!isOnScreen(pixel) || loadViewDepth(pixel) < lineariseViewDepth(clip.z / clip.w))
      return 0.0;
  }
  return rayMetres;
}

// The four nearest texels, compared and then blended, so that texels larger than a pixel show as a
// blur and not as squares.
float sampleBilinearShadow(RayMarch march) {
  vec2 texel = toMapSpace(maps[march.finestMap], march.context.position).xy;
  vec2 pastCentre = fract(texel - 0.5);
  float lit = 0.0;
  for (int i = 0; i < 4; ++i) {
    vec2 corner = vec2(i % 2, i / 2);
    vec2 weights = mix(1.0 - pastCentre, pastCentre, corner);
    float height = sampleOccluderHeight(march.context, march.finestMap,
                                        (corner - pastCentre) * march.finestTexelMetres);
    if (height <= march.minOccluderHeight) lit += weights.x * weights.y;
  }
  return lit;
}

SunSample traceRays(RayMarch march, ivec2 pixel) {
  vec2 noise = lowDiscrepancyNoise(pixel, frame.number);
  SunSample sun = SunSample(0.0, kRayMiss, march.maxRayLength, true, 0);
  for (int ray = 0; ray < rayCount; ++ray) {
    float height = marchRay(march, sampleDisc(ray, rayCount, noise) * frame.sunTanRadius);
    if (height == kRayMiss) sun.visibility += 1.0 / float(rayCount);
    sun.blockerHeight = min(sun.blockerHeight, height);
  }
  sun.stepCount = march.stepCount;
  return sun;
}

SunSample sampleSun(ivec2 pixel, Receiver receiver) {
  RayMarch march;
  march.context = makeSampleContext(receiver);
  march.stepCount = 0;
  march.finestMap = findMapWithPage(selectMap(receiver), receiver.position);
  march.finestTexelMetres = maps[march.finestMap].texelMetres;
  march.centreOccluderHeight = sampleOccluderHeight(march.context, march.finestMap, vec2(0.0));
  march.minOccluderHeight =
      computeScreenRayBias(receiver, march.centreOccluderHeight, march.finestTexelMetres);
  bool blocked = march.centreOccluderHeight > march.minOccluderHeight;
  SunSample hard = SunSample(blocked ? 0.0 : 1.0, blocked ? march.centreOccluderHeight : kRayMiss,
                             0.0, false, 0);

  // Most pixels trace no rays. In the umbra the cone of rays is fully occluded, and in full light
  // or at a point of contact it is narrower than a texel.
  if (rayCount > 0 && frame.sunTanRadius > 0.0) {
    RayBounds bounds = findMaxRayLength(march.finestMap, receiver);
    hard.maxRayLengthMetres = march.maxRayLength = max(bounds.metres, march.centreOccluderHeight);
    if (bounds.covered && blocked) return hard;
    if (march.maxRayLength * frame.sunTanRadius > 0.5 * march.finestTexelMetres)
      return traceRays(march, pixel);
  }
  if (march.finestTexelMetres > 1.5 * getPixelMetres(receiver.viewDepth)) {
    hard.visibility = sampleBilinearShadow(march);
  }
  return hard;
}

writeonly uniform uimage2D rawSamples;

void tracePixel(ivec2 pixel) {
  Receiver receiver = loadReceiver(pixel);
  RawSample raw = RawSample(getVisibilityWithoutMap(receiver), 0.0, receiver.viewDepth, false);
  if (needsShadowMap(receiver)) {
    SunSample sun = sampleSun(pixel, receiver);
    raw = RawSample(sun.visibility, sun.blockerHeight * frame.sunTanRadius, raw.viewDepth,
                    sun.traced);
  }
  imageStore(rawSamples, pixel, packSample(raw));
}
