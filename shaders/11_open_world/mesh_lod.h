#pragma once
#include "common/shared.h"

SHARED_BEGIN

// One link in a mesh's LOD chain.
struct MeshLod {
  uint coarser;  // index of the next LOD; at the end of the chain, of the mesh itself
  float error;   // geometric error of that LOD, in object space
};
ASSERT_SIZE(MeshLod, 8)

SHARED_END
