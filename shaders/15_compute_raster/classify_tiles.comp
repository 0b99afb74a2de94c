// One thread per quad of 2 x 2 pixels: writes each pixel's hard shadow from one tap, and lists the
// tiles that may contain a penumbra. Most tiles need no further pass.
//
// The min-max depth pyramid (HZB) identifies quads that are fully lit or fully shadowed. That test
// is conservative, so the remaining quads trace classification rays to the rim of the sun's disc.
// If all rays in a tile agree with its hard shadow, the tile keeps it.
// Reads: camera depth and normals, table, pool, HZB. Writes: visibility, rawSamples, and
// screenTiles, whose current head starts out cleared.

#include "10_smrt/march.glsl"
#include "10_smrt/max_ray_length.glsl"
#include "10_smrt/raw_sample.glsl"

#include "15_compute_raster/screen_tiles.glsl"
#include "common/noise.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

writeonly uniform uimage2D rawSamples;
writeonly uniform image2D visibility;
uniform int rayCount;

uniform int classificationRayCount;

// Classification flags for each of the work group's 2 x 2 tiles. A tile with all three is traced.
const uint kLight = 1u;
const uint kShadow = 2u;
const uint kNeedsRays = 4u;
const uint kPenumbra = 7u;
shared uint tileFlags[4];

void recordRayStep(vec2 raySlope, float rayHeight, float surface) {}

// The bounds of a quad's four receivers, so that chapter 10's search for the maximum ray length
// runs once for all of them.
struct Quad {
  uint map;  // the same for all its receivers; kNoMap if it has none
  Receiver last;
  float lastOccluderHeight;
  vec3 low;  // their bounding box, in virtual texels and depth
  vec3 high;
  float maxSlope;             // of their steepest plane, in metres of depth per metre
  float maxNormalBias;        // their greatest normal bias, in metres of depth per metre of texel
  vec2 centreOccluderHeight;  // the minimum and maximum over their centre taps
};

// Returns the maximum ray length for `quad` in metres, or 0 if it needs no rays.
float findQuadRayLength(Quad quad) {
  Map finest = maps[quad.map];
  vec3 first = toMapSpace(finest, quad.last.position);
  vec2 extent = max(quad.high.xy - first.xy, first.xy - quad.low.xy);
  float spreadMetres = max(extent.x, extent.y) * finest.texelMetres;
  // A cone up to this length is narrower than a texel, and needs no rays.
  float subtexelRayLength = 0.5 * finest.texelMetres / frame.sunTanRadius;

  float maxRayLength = sceneRayLengthMetres;
  for (int iteration = 0; iteration < 4; ++iteration) {
    float radiusMetres = maxRayLength * frame.sunTanRadius + spreadMetres;
    Map map = maps[getCoarserMap(quad.map, computeLevelOffset(radiusMetres, finest.texelMetres))];
    vec3 centre = toMapSpace(map, quad.last.position);
    bool complete;
    vec2 depths =
        loadMinMaxDepthAround(map, centre.xy, radiusMetres / map.texelMetres + 1.0, complete) +
        (first.z - centre.z);
    if (!complete) break;

    // The quad is fully lit, or in a contact shadow.
    float maxOccluderHeight = max(depths.y - quad.low.z, quad.centreOccluderHeight.y);
    if (maxOccluderHeight < subtexelRayLength) return 0.0;
    // The quad is fully shadowed if occluders cover the whole cone. Another iteration is worthwhile
    // only if it at least halves the ray length.
    float planeRise =
        quad.maxSlope * (radiusMetres + map.texelMetres) + quad.maxNormalBias * map.texelMetres;
    bool isFullyOccluded = quad.centreOccluderHeight.x > 0.0 && depths.x - quad.high.z > planeRise;
    if (maxOccluderHeight > 0.5 * maxRayLength) return isFullyOccluded ? 0.0 : maxOccluderHeight;
    maxRayLength = maxOccluderHeight;
  }
  return maxRayLength;
}

// Adds `receiver` to `quad`, and returns the occluder height at its centre tap. Clears `isSimple`
// if the pixel needs chapter 10's full lookup: for a missing page, a screen-space ray, blending, or
// a different level from the rest of the quad.
float sampleQuadPixel(Receiver receiver, inout Quad quad, inout bool isSimple) {
  uint mapIndex = selectMap(receiver);
  Map map = maps[mapIndex];
  ReceiverPlane plane = getReceiverPlane(map, receiver.position, receiver.normal);
  ivec2 texel = toTexel(plane.origin.xy);
  PhysicalTexel physical = translateTexel(map, texel);
  float centreOccluderHeight = getHeightAbovePlane(plane, texel, physical);

  float cosine = dot(receiver.normal, frame.sunDirection);
  bool needsScreenRay =
      centreOccluderHeight > 0.0 && centreOccluderHeight * cosine < map.texelMetres;
  bool needsBlending = map.texelMetres > 1.5 * getPixelMetres(receiver.viewDepth);
  isSimple = isSimple && physical.found && !needsScreenRay && !needsBlending &&
             (quad.map == kNoMap || quad.map == mapIndex);

  quad = Quad(mapIndex, receiver, centreOccluderHeight, min(quad.low, plane.origin),
              max(quad.high, plane.origin),
              max(quad.maxSlope, (abs(plane.slope.x) + abs(plane.slope.y)) / map.texelMetres),
              max(quad.maxNormalBias, normalBiasTexels / max(cosine, kMinCosine)),
              vec2(min(quad.centreOccluderHeight.x, centreOccluderHeight),
                   max(quad.centreOccluderHeight.y, centreOccluderHeight)));
  return centreOccluderHeight;
}

// A classification ray represents the whole quad, so its origin is offset by the quad's width in
// the direction `outward`, on the receiver's plane. From one pixel it would miss a narrow penumbra
// that covers only the others.
vec3 offsetRayOrigin(Quad quad, vec2 outward) {
  float texelMetres = maps[quad.map].texelMetres;
  vec3 inTexels = vec3(outward * (quad.high.xy - quad.low.xy), 0.0);
  vec3 offsetMetres = inTexels * mat3(maps[quad.map].mapFromWorld) * texelMetres * texelMetres;
  vec3 normal = quad.last.normal;
  return quad.last.position + offsetMetres -
         frame.sunDirection * dot(offsetMetres, normal) /
             max(dot(frame.sunDirection, normal), kMinCosine);
}

uint traceClassificationRays(Quad quad, float maxRayLength, ivec2 quadOnScreen) {
  SampleContext context = makeSampleContext(quad.last);
  context.allowsFallback = false;
  RayMarch march = RayMarch(context, quad.map, maps[quad.map].texelMetres, maxRayLength,
                            quad.lastOccluderHeight, 0.0, 0);
  vec2 noise = lowDiscrepancyNoise(quadOnScreen, frame.number);
  uint flags = classificationRayCount > 0 ? kNeedsRays : kPenumbra;
  for (int rayIndex = 0; rayIndex < classificationRayCount; ++rayIndex) {
    float angle = 2.0 * kPi * (float(rayIndex) + noise.x) / float(classificationRayCount);
    vec2 outward = vec2(cos(angle), sin(angle));
    march.context.position = offsetRayOrigin(quad, outward);
    flags |= marchRay(march, mix(0.8, 1.0, noise.y) * frame.sunTanRadius * outward) == kRayMiss
                 ? kLight
                 : kShadow;
  }
  return march.context.missedPage ? kPenumbra : flags;
}

void main() {
  uint thread = gl_LocalInvocationIndex;
  if (thread < 4u) tileFlags[thread] = 0u;
  if (gl_GlobalInvocationID.xy == uvec2(0u)) clearNextTileList();
  barrier();

  const float kFar = 3e38;
  ivec2 first = 2 * ivec2(gl_GlobalInvocationID.xy);
  Quad quad = Quad(kNoMap, Receiver(vec3(0.0), vec3(0.0), 0.0, true), 0.0, vec3(kFar), vec3(-kFar),
                   0.0, 0.0, vec2(kFar, -kFar));
  bool isSimple = true;
  for (uint pixelInQuad = 0u; pixelInQuad < 4u; ++pixelInQuad) {
    ivec2 pixel = first + ivec2(pixelInQuad & 1u, pixelInQuad >> 1);
    if (!isOnScreen(pixel)) continue;
    Receiver receiver = loadReceiver(pixel);
    RawSample raw = RawSample(getVisibilityWithoutMap(receiver), 0.0, receiver.viewDepth, false);
    if (needsShadowMap(receiver)) {
      float centreOccluderHeight = sampleQuadPixel(receiver, quad, isSimple);
      raw.visibility = centreOccluderHeight > 0.0 ? 0.0 : 1.0;
      raw.penumbraMetres =
          (centreOccluderHeight > 0.0 ? centreOccluderHeight : -kNoOccluder) * frame.sunTanRadius;
    }
    imageStore(rawSamples, pixel, packSample(raw));
    imageStore(visibility, pixel, vec4(raw.visibility));
  }

  if (quad.map != kNoMap) {
    uint flags = (quad.centreOccluderHeight.x <= 0.0 ? kLight : 0u) |
                 (quad.centreOccluderHeight.y > 0.0 ? kShadow : 0u);
    float maxRayLength =
        isSimple && rayCount > 0 && frame.sunTanRadius > 0.0 ? findQuadRayLength(quad) : 0.0;
    if (maxRayLength > 0.0)
      flags |= traceClassificationRays(quad, maxRayLength, ivec2(gl_GlobalInvocationID.xy));
    atomicOr(tileFlags[gl_LocalInvocationID.y / 4u * 2u + gl_LocalInvocationID.x / 4u],
             isSimple ? flags : kPenumbra);
  }
  barrier();
  if (thread < 4u && tileFlags[thread % 4u] == kPenumbra)
    listScreenTile(2u * gl_WorkGroupID.xy + uvec2(thread & 1u, thread >> 1));
}
