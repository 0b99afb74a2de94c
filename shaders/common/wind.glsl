// Wind animation in the vertex stage. The camera and shadow passes both call it, so that they
// agree.
#include "common/world.glsl"

uniform vec2 wind;  // its strength from 0 to 1, and the time in seconds

// The first two tests avoid loading the material of a rigid caster.
bool isPlant(Instance instance) {
  return wind.x > 0.0 && instance.sway > 0.0 && materials[instance.material].plant != 0u;
}

// A plant's base is fixed, and its top moves by at most its mesh's sway. All of its bounding boxes
// are padded by that distance, so culling and invalidation are independent of the wind.
vec3 applyWind(Instance instance, vec3 inObject) {
  // Grass is about 4 times as high as its sway, and a tree 60 times.
  float stiffness = materials[instance.material].plant == kGrass ? 4.0 : 60.0;
  precise float height = clamp(inObject.y / (stiffness * instance.sway), 0.0, 1.0);

  // Gusts travel along X. A cell spans an integer number of periods, so they are continuous.
  precise float downwind =
      instance.offset.x + instance.axisX.x * inObject.x + instance.axisZ.x * inObject.z;
  precise float phase = downwind * (6.2831853 / kCellMetres);
  precise float gust =
      0.6 * sin(1.3 * wind.y - 3.0 * phase) + 0.4 * sin(2.9 * wind.y - 17.0 * phase + inObject.z);

  precise vec2 toward = vec2(instance.axisX.x, instance.axisZ.x) / length(instance.axisX);
  precise vec2 bend = clamp(toward, -1.0, 1.0) * (wind.x * instance.sway * height * height * gust);
  precise vec3 bent = inObject + vec3(bend.x, 0.0, bend.y);
  return bent;
}
