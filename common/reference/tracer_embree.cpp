// The tracer, on Embree 3 or 4.
#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

#include <glm/gtc/matrix_transform.hpp>
#include <stdexcept>

#include "common/reference/tracer.hpp"

namespace vsm {
namespace {

// The two versions differ only in how a query takes its context.
#if RTC_VERSION_MAJOR >= 4
using Context = RTCRayQueryContext;
void initialise(Context& context) { rtcInitRayQueryContext(&context); }
void intersect(RTCScene scene, Context& context, RTCRayHit& ray) {
  RTCIntersectArguments arguments;
  rtcInitIntersectArguments(&arguments);
  arguments.context = &context;
  rtcIntersect1(scene, &ray, &arguments);
}
void occlude(RTCScene scene, Context& context, RTCRay& ray) {
  RTCOccludedArguments arguments;
  rtcInitOccludedArguments(&arguments);
  arguments.context = &context;
  rtcOccluded1(scene, &ray, &arguments);
}
#else
using Context = RTCIntersectContext;
void initialise(Context& context) { rtcInitIntersectContext(&context); }
void intersect(RTCScene scene, Context& context, RTCRayHit& ray) {
  rtcIntersect1(scene, &context, &ray);
}
void occlude(RTCScene scene, Context& context, RTCRay& ray) { rtcOccluded1(scene, &context, &ray); }
#endif

/// Embree passes a pointer to the first member on to the filters.
struct Query {
  explicit Query(const WorldSnapshot& snapshot) : world(&snapshot) { initialise(context); }

  Context context{};
  const WorldSnapshot* world;
  float transmittance = 1;
};

struct Candidate {
  Query& query;
  const Instance& instance;
  const Material& material;
  float alpha;
};

Candidate candidateOf(const RTCFilterFunctionNArguments& arguments) {
  Query& query = *reinterpret_cast<Query*>(arguments.context);
  const RTCHit hit = rtcGetHitFromHitN(arguments.hit, arguments.N, 0);
  const Instance& instance = query.world->instances[hit.instID[0]];
  const Material& material = *query.world->materials[indexOf(instance.material)];
  if (material.mode == AlphaMode::Opaque) return {query, instance, material, 1};

  const Mesh& mesh = *query.world->meshes[indexOf(instance.mesh)];
  const auto uv = [&](std::size_t corner) {
    return mesh.vertices[mesh.indices[std::size_t{3} * hit.primID + corner]].uv;
  };
  const float alpha =
      material.mips[0].sample(uv(0) * (1 - hit.u - hit.v) + uv(1) * hit.u + uv(2) * hit.v);
  return {query, instance, material, alpha};
}

void filterCameraRay(const RTCFilterFunctionNArguments* arguments) {
  const Candidate hit = candidateOf(*arguments);
  // Both are in the mesh's own space, so a mirrored instance keeps its front.
  const RTCHit at = rtcGetHitFromHitN(arguments->hit, arguments->N, 0);
  const RTCRay ray = rtcGetRayFromRayN(arguments->ray, arguments->N, 0);
  const bool behind = at.Ng_x * ray.dir_x + at.Ng_y * ray.dir_y + at.Ng_z * ray.dir_z > 0;
  if (hit.material.seeThrough || (behind && !hit.material.seenFromBehind) ||
      (hit.material.mode != AlphaMode::Opaque && hit.alpha < hit.material.cutoff))
    arguments->valid[0] = 0;
}

void filterShadowRay(const RTCFilterFunctionNArguments* arguments) {
  const Candidate hit = candidateOf(*arguments);
  float blocked = hit.alpha;
  if (hit.material.mode == AlphaMode::Masked) blocked = hit.alpha >= hit.material.cutoff ? 1 : 0;
  if (hit.instance.casterMask != 0) hit.query.transmittance *= 1 - blocked;
  if (hit.query.transmittance > 0) arguments->valid[0] = 0;
}

RTCRay makeRay(glm::vec3 from, glm::vec3 direction) {
  return {from.x,      from.y,      from.z,
          0,           direction.x, direction.y,
          direction.z, 0,           std::numeric_limits<float>::infinity(),
          ~0U,         0,           0};
}

class EmbreeTracer final : public Tracer {
 public:
  EmbreeTracer(WorldSnapshot world, const glm::dvec3& origin) : world_(std::move(world)) {
    if (!device_) throw std::runtime_error("Embree does not start on this processor");
    for (const auto& mesh : world_.meshes) meshScenes_.push_back(buildMesh(*mesh));

    scene_ = newScene();
    for (unsigned index = 0; index < world_.instances.size(); ++index) {
      const Instance& instance = world_.instances[index];
      const glm::mat4 place(glm::translate(glm::dmat4(1), -origin) * instance.worldFromObject);
      RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_INSTANCE);
      rtcSetGeometryInstancedScene(geometry, meshScenes_[indexOf(instance.mesh)].get());
      rtcSetGeometryTransform(geometry, 0, RTC_FORMAT_FLOAT4X4_COLUMN_MAJOR, &place[0].x);
      attach(scene_.get(), geometry, index);
    }
    rtcCommitScene(scene_.get());
  }

  std::optional<SurfaceHit> firstHit(glm::vec3 from, glm::vec3 direction) const override {
    Query query(world_);
    RTCRayHit ray{makeRay(from, direction), {}};
    ray.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    intersect(scene_.get(), query.context, ray);
    if (ray.hit.geomID == RTC_INVALID_GEOMETRY_ID) return std::nullopt;

    const Instance& instance = world_.instances[ray.hit.instID[0]];
    const glm::dmat3 axes(instance.worldFromObject);
    const glm::vec3 normal = glm::normalize(glm::transpose(glm::inverse(axes)) *
                                            glm::dvec3(ray.hit.Ng_x, ray.hit.Ng_y, ray.hit.Ng_z));
    return SurfaceHit{from + direction * ray.ray.tfar, glm::faceforward(normal, direction, normal),
                      instance.receivesShadows};
  }

  float transmittance(glm::vec3 from, glm::vec3 direction, float reach) const override {
    Query query(world_);
    RTCRay ray = makeRay(from, direction);
    ray.tfar = reach;
    occlude(scene_.get(), query.context, ray);
    return query.transmittance;
  }

 private:
  struct Release {
    void operator()(RTCDevice device) const { rtcReleaseDevice(device); }
    void operator()(RTCScene scene) const { rtcReleaseScene(scene); }
  };
  using ScenePointer = std::unique_ptr<RTCSceneTy, Release>;

  ScenePointer newScene() const {
    ScenePointer scene(rtcNewScene(device_.get()));
    rtcSetSceneFlags(scene.get(), RTC_SCENE_FLAG_ROBUST);  // no ray slips between two triangles
    return scene;
  }

  static void attach(RTCScene scene, RTCGeometry geometry, unsigned id) {
    rtcCommitGeometry(geometry);
    rtcAttachGeometryByID(scene, geometry, id);
    rtcReleaseGeometry(geometry);
  }

  ScenePointer buildMesh(const Mesh& mesh) const {
    RTCGeometry geometry = rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                               mesh.vertices.data(), 0, sizeof(Vertex), mesh.vertices.size());
    rtcSetSharedGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                               mesh.indices.data(), 0, 3 * sizeof(std::uint32_t),
                               mesh.indices.size() / 3);
    rtcSetGeometryIntersectFilterFunction(geometry, filterCameraRay);
    rtcSetGeometryOccludedFilterFunction(geometry, filterShadowRay);
    ScenePointer scene = newScene();
    attach(scene.get(), geometry, 0);
    rtcCommitScene(scene.get());
    return scene;
  }

  WorldSnapshot world_;
  std::unique_ptr<RTCDeviceTy, Release> device_{rtcNewDevice(nullptr)};
  std::vector<ScenePointer> meshScenes_;
  ScenePointer scene_;
};

}  // namespace

bool canTrace() { return true; }

std::unique_ptr<Tracer> buildTracer(const WorldSnapshot& world, const glm::dvec3& origin) {
  return std::make_unique<EmbreeTracer>(world, origin);
}

}  // namespace vsm
