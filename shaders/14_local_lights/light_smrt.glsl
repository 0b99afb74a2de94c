// Shadow-map ray tracing for a local light: the fraction of its disc that one pixel sees.
#include "08_caching/hzb.glsl"
#include "10_smrt/march.glsl"
#include "common/noise.glsl"

uniform int rayCount;

// A ray's offset grows without bound as it nears the light. So rays start at an offset of this
// fraction of the receiver's distance, where they are about four radii from the light.
const float kMaxRayAngle = 0.25;

// The minimum and maximum height within `radiusMetres` of the receiver, from the HZB cells at the
// four corners of a square around it. Each corner selects its own face.
vec2 loadMinMaxHeightAround(SampleContext context, FaceTexel receiverTexel, float radiusMetres) {
  FacePoint point = projectToFace(context.view, context.receiverFrame.axis);
  // Away from a face's middle, the same angle covers more texels.
  vec2 slopes = (2.0 * point.uv - 1.0) * context.view.tanHalfAngle;
  float stretch = sqrt(1.0 + max(slopes.x * slopes.x, slopes.y * slopes.y)) / point.depth;
  float texelMetres = getTexelMetresAtReceiver(context, receiverTexel.faceTexels);
  float radiusUv = (stretch * radiusMetres / texelMetres + 0.5) / float(receiverTexel.faceTexels);
  int mip = int(getCoarserMap(uint(receiverTexel.mip),
                              computeLevelOffset(stretch * radiusMetres, texelMetres)));

  vec2 heights = vec2(-kNoOccluder, kNoOccluder);
  for (int corner = 0; corner < 4; ++corner) {
    FacePoint cornerPoint = FacePoint(
        point.face, point.uv + radiusUv * (2.0 * vec2(corner % 2, corner / 2) - 1.0), 1.0);
    if (cornerPoint.uv != clamp(cornerPoint.uv, 0.0, 0.999999))
      cornerPoint = projectToFace(context.view,
                                  getFaceDirection(context.view, cornerPoint.face, cornerPoint.uv));
    FaceTexel texel = translatePoint(context, cornerPoint, mip);
    int shift = clamp(findMSB(int(2.0 * radiusUv * float(texel.faceTexels))) + 1, kHzbCellShift,
                      min(findMSB(texel.faceTexels), kPageShift));
    vec2 stored =
        texel.found ? loadMinMaxDepth(texel.physicalPage, texel.inPage, shift) : vec2(0.0);
    heights = vec2(min(heights.x, convertToHeight(context, stored.x, texel)),
                   max(heights.y, convertToHeight(context, stored.y, texel)));
  }
  return heights;
}

struct LightRayBounds {
  float metres;
  bool covered;  // every texel under the cone of rays holds an occluder
};

LightRayBounds findLightRayBounds(SampleContext context, FaceTexel receiverTexel, float tanRadius) {
  float minRayLength =
      0.5 * getTexelMetresAtReceiver(context, receiverTexel.faceTexels) / tanRadius;
  LightRayBounds rayBounds =
      LightRayBounds(kMaxRayAngle * context.receiverFrame.distance / tanRadius, false);
  bool isConverged = false;
  for (int attempt = 0; attempt < 5 && !isConverged && rayBounds.metres > minRayLength; ++attempt) {
    vec2 heights = loadMinMaxHeightAround(context, receiverTexel, rayBounds.metres * tanRadius);
    isConverged = heights.y > 0.7 * rayBounds.metres;
    rayBounds = LightRayBounds(min(heights.y, rayBounds.metres), heights.x > 0.0);
    isConverged = isConverged || rayBounds.covered;
  }
  return rayBounds;
}

struct LightSample {
  float visibility;
  float maxRayLengthMetres;
  bool traced;
};

// Bilinear PCF: compares the four nearest texels and blends the results, so that a coarse mip
// appears blurred.
float sampleBilinearLightShadow(SampleContext context, FaceTexel receiverTexel) {
  vec2 texel =
      projectToFace(context.view, context.receiverFrame.axis).uv * float(receiverTexel.faceTexels);
  vec2 blendFraction = fract(texel - 0.5);
  float lit = 0.0;
  for (int i = 0; i < 4; ++i) {
    vec2 corner = vec2(i % 2, i / 2);
    vec2 weights = mix(1.0 - blendFraction, blendFraction, corner);
    vec3 direction =
        getFaceDirection(context.view, receiverTexel.face,
                         (texel + corner - blendFraction) / float(receiverTexel.faceTexels));
    if (loadOccluderHeight(context, translateDirection(context, direction, receiverTexel.mip)) <=
        0.0)
      lit += weights.x * weights.y;
  }
  return lit;
}

float traceLightRays(RayMarch march, float tanRadius, vec2 noise) {
  int missCount = 0;
  for (int ray = 0; ray < rayCount; ++ray) {
    // Heights are measured from the receiver's plane, which rises or falls along the ray. A near
    // light is wide enough for that to matter, and part of it may be below the horizon.
    vec2 raySlope = sampleDisc(ray, rayCount, noise) * tanRadius;
    float heightRate = 1.0 - dot(march.context.receiverFrame.slope, raySlope);
    if (heightRate > 0.0 && marchRay(march, raySlope / max(heightRate, 0.25)) == kRayMiss)
      ++missCount;
  }
  return float(missCount) / float(rayCount);
}

LightSample sampleLight(uint light, ivec2 pixel, Receiver receiver) {
  SampleContext context = makeSampleContext(light, receiver);
  FaceTexel receiverTexel = findReceiverTexel(context, receiver);
  float texelMetres = getTexelMetresAtReceiver(context, receiverTexel.faceTexels);
  float centreOccluderHeight = loadOccluderHeight(context, receiverTexel);
  LightSample result = LightSample(centreOccluderHeight > 0.0 ? 0.0 : 1.0, 0.0, false);

  float tanRadius =
      rayCount > 0 ? localLights[light].radiusMetres / context.receiverFrame.distance : 0.0;
  bool covered = false;
  if (tanRadius > 0.0) {
    LightRayBounds bounds = findLightRayBounds(context, receiverTexel, tanRadius);
    covered = bounds.covered && centreOccluderHeight > 0.0;
    result.maxRayLengthMetres = bounds.metres;
    result.traced = !covered && bounds.metres * tanRadius > 0.5 * texelMetres;
  }
  if (result.traced) {
    RayMarch march = RayMarch(context, uint(receiverTexel.mip), texelMetres,
                              result.maxRayLengthMetres, centreOccluderHeight, 0.0, 0);
    result.visibility =
        traceLightRays(march, tanRadius, lowDiscrepancyNoise(pixel, frame.number + 7u * light));
  } else if (!covered && texelMetres > 1.5 * getPixelMetres(receiver.viewDepth)) {
    result.visibility = sampleBilinearLightShadow(context, receiverTexel);
  }
  return result;
}
