// What casts and what shines, as plain data. Lengths are metres.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <glm/gtc/type_precision.hpp>
#include <optional>
#include <vector>

namespace vsm {

/// These count up from 0.
enum class MeshId : std::uint32_t {};
enum class MaterialId : std::uint32_t {};
/// Never used twice, although a removed light's slot is.
enum class LightId : std::uint64_t {};

struct Vertex {
  glm::vec3 position{0};
  glm::vec2 uv{0};
  glm::vec3 normal{0};      ///< For shading only. Zero means flat.
  glm::u8vec4 colour{255};  ///< For shading only. Linear; a Mesh keeps its own use of alpha.
};

struct MeshData {
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;  ///< Three for each triangle.
  /// How far a shader may move a vertex, in the mesh's own units. 0 if the mesh is rigid.
  float sway = 0;
  /// For chapter 11: an earlier mesh of the same shape with fewer triangles, and how far it may lie
  /// from the true surface. Chapters 15 and 16 make their own.
  std::optional<MeshId> coarser;
  float coarserError = 0;
};

enum class AlphaMode : std::uint32_t {
  Opaque,
  Masked,   ///< Solid where alpha reaches the cutoff, empty elsewhere.
  Blended,  ///< Stops a share `alpha` of the light.
};

/// A one-channel image that repeats. Row 0 lies at v = 0.
struct AlphaImage {
  glm::ivec2 size{1, 1};
  std::vector<std::uint8_t> texels{255};

  /// Bilinear, from 0 to 1.
  float sample(glm::vec2 uv) const;
  AlphaImage halved() const;
};

/// Remedies for acne in the classic maps of chapters 01 to 03. Virtual maps need neither.
struct CastingHints {
  bool backFacesOnly = false;  ///< Right only for closed meshes.
  float biasScale = 1;
};

/// What the wind bends, by up to its mesh's sway. Only the course's own programs have wind.
enum class Plant : std::uint32_t { None, Grass, Tree };

struct MaterialData {
  AlphaMode mode = AlphaMode::Opaque;
  float cutoff = 0.5f;
  AlphaImage alpha;
  CastingHints casting;
  /// By the camera, which the course's ray tracer must know. Light sees both sides.
  bool seenFromBehind = true;
  Plant plant = Plant::None;
  /// Water or glass, which the course's camera draws in a layer of its own.
  bool seeThrough = false;
};

/// Caster masks. The bits from 16 up say that a caster may be left out of some maps.
constexpr std::uint32_t kCastsEverywhere = 0xffff;
constexpr std::uint32_t kCastsNearby = 1U << 30;  ///< A mover, up to `movers.distance`.
constexpr std::uint32_t kFirstPerson = 1U << 31;  ///< Carried along with the camera.

/// The mask of a caster that is left out of maps whose texels are about as large as it is. Vary
/// `metres` by a factor of two or more among like casters, so that they thin out and do not end at
/// a line.
inline std::uint32_t castsAtSize(float metres) {
  return 1U << (16 + static_cast<int>(glm::clamp(glm::log2(metres / 0.01f), 0.0f, 13.0f)));
}

struct Instance {
  MeshId mesh{};
  MaterialId material{};
  glm::dmat4 worldFromObject{1};
  std::uint32_t casterMask =
      kCastsEverywhere;         ///< It casts into the maps whose mask shares a bit with this.
  bool animated = false;        ///< A hint that it is about to move.
  bool receivesShadows = true;  ///< For shading only.

  bool operator==(const Instance&) const = default;
};

struct Sun {
  glm::dvec3 direction{0, 1, 0};  ///< Toward the sun, of unit length.
  float angleDegrees = 0.5357f;   ///< The width of its disc. 0 gives hard shadows.

  bool operator==(const Sun&) const = default;

  /// A ray to the rim of the disc drifts this far sideways per metre: 4.7 mm for the real sun.
  float tanRadius() const { return glm::tan(glm::radians(angleDegrees) / 2); }
};

enum class LightShadow { None, Hard, Soft };

/// A glowing ball that shines all around, or in a cone.
struct LocalLight {
  static constexpr float kAllAround = 360;

  glm::dvec3 position{0};
  glm::vec3 direction{0, -1, 0};   ///< Of the cone's axis. Any length but 0.
  float coneDegrees = kAllAround;  ///< From edge to edge.
  float fadeShare = 0.3f;          ///< The outer part of the cone, in which it fades.
  float rangeMetres = 5;           ///< It lights nothing farther away.
  float radiusMetres = 0.03f;
  glm::vec3 intensity{1};  ///< Linear colour. At 1 m, an intensity of 1 is about as bright as day.
  LightShadow shadow = LightShadow::Soft;
  float lodBias = 0;  ///< Each 1 halves the resolution of its shadows. From -8 to 8.

  bool operator==(const LocalLight&) const = default;

  bool isSpot() const { return coneDegrees < kAllAround; }
  /// The radius that shapes its shadows.
  float shadowRadius() const { return shadow == LightShadow::Soft ? radiusMetres : 0; }
};

}  // namespace vsm
