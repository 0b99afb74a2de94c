// The world as the GPU stores it.
#pragma once
#include "common/shared.h"
SHARED_BEGIN

const uint kPositionAttribute = 0u;
const uint kUvAttribute = 1u;
const uint kNormalAttribute = 2u;
const uint kColourAttribute = 3u;
const uint kVertexWords = 9u;  // of which the position is the first three

// A position is an integer number of cells plus an offset. Floats step by at most 2 micrometres
// within half a cell, so an object 50 km out is placed as exactly as one at the origin.
const float kCellMetres = 64.0f;

struct Instance {
  vec3 axisX;  // the object's axes in world space
  uint mesh;
  vec3 axisY;
  uint material;
  vec3 axisZ;
  uint casterMask;  // 0 if it casts no shadow
  vec3 offset;
  float uvPerMetre;  // 0.5 if its texture repeats every 2 m
  ivec3 cell;
  float sway;  // its mesh's maximum vertex displacement; see wind.glsl
};
ASSERT_SIZE(Instance, 80)

struct Mesh {
  vec3 centre;
  uint firstMeshlet;
  vec3 halfSize;
  uint meshletCount;
};
ASSERT_SIZE(Mesh, 32)

// Up to 124 neighbouring triangles.
struct Meshlet {
  vec3 centre;
  uint firstIndex;
  vec3 halfSize;
  uint indexCount;
};
ASSERT_SIZE(Meshlet, 32)

const uint kOpaque = 0u;
const uint kMasked = 1u;
const uint kBlended = 2u;

const uint kGrass = 1u;
const uint kTree = 2u;

struct Material {
  ivec2 alphaSize;
  uint alphaMips;
  uint alphaMode;
  float cutoff;
  uint plant;
};
ASSERT_SIZE(Material, 24)

// The input of the alpha test: one point on a caster.
struct CasterFragment {
  vec2 uv;
  uint material;
  float uvPerTexel;  // the width of a shadow texel at this point, in texture coordinates
};

SHARED_END
