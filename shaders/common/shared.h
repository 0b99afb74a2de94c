// Lets a header compile as both C++ and GLSL. In C++ its contents are in namespace vsm::gpu.
//
// A struct has the same layout in both languages if each vec3 starts on a multiple of 16 bytes and
// is followed by a scalar, and each vec2 starts on a multiple of 8. ASSERT_SIZE checks the size.
#pragma once

#ifdef __cplusplus

#include <glm/glm.hpp>

namespace vsm::gpu {
using glm::findMSB, glm::max, glm::ivec2, glm::ivec3, glm::ivec4, glm::mat4, glm::sqrt, glm::uint,
    glm::uvec2, glm::uvec3, glm::vec2, glm::vec3, glm::vec4;
}

#define SHARED_BEGIN namespace vsm::gpu {
#define SHARED_END }
#define SHARED_FUNCTION inline
#define ASSERT_SIZE(type, bytes) static_assert(sizeof(type) == (bytes));

#else

#define SHARED_BEGIN
#define SHARED_END
#define SHARED_FUNCTION
#define ASSERT_SIZE(type, bytes)

#endif
