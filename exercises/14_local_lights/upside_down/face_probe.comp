// One thread per point around a light: where it is drawn, where it is looked up, and where the way
// back from its texel leads.
#include "14_local_lights/faces.glsl"

layout(local_size_x = 64) in;

struct Trip {
  vec3 point;
  float face;  // that ought to hold it
  vec4 drawn;  // u, v, depth, face
  vec4 read;   // the same
  vec4 back;   // from where it is drawn
};

layout(std430) buffer Trips { Trip trips[]; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  LocalLightView view = lightViews[0];
  uint face = uint(trips[i].face);

  // The rasteriser's projection: see caster_in_viewport.glsl.
  vec3 inFace = toFace(face, trips[i].point);
  vec2 uv = 0.5 + 0.5 * inFace.xy / (inFace.z * view.tanHalfAngle);
  trips[i].drawn = vec4(uv, inFace.z, face);

  FacePoint found = projectToFace(view, trips[i].point);
  trips[i].read = vec4(found.uv, found.depth, found.face);
  trips[i].back = vec4(getFaceDirection(view, face, uv) * inFace.z, 0.0);
}
