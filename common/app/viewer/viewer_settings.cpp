#include "common/app/viewer/viewer_settings.hpp"

namespace vsm {

void ViewerSettings::declareIn(Chapter& chapter) {
  SettingList& list = chapter.settings;
  list.add(sunAngleDegrees,
           {"sun.angle", "Width of the sun's disc in degrees. 0 is a hard shadow.", 0, 20});
  if (chapter.shadowsSpotLights) {
    list.add(light, {"light.type", "A spot light shines from the sun's direction, in its place."},
             {"sun", "spot"});
    list.add(spotDistanceMetres,
             {"spot.distance", "Metres from the spot light to the scene's middle.", 0.1, 1000});
    list.add(spot.coneDegrees, {"spot.cone", "Degrees from edge to edge of its cone.", 5, 150});
    list.add(spot.widthMetres, {"spot.width", "Metres across its face. 0 is a hard shadow.", 0, 4});
  }
  if (chapter.hasLocalLights()) {
    list.add(lightCount, {"scene.lights", "How many lights night_market has.", 0, gpu::kMaxLights});
    list.add(shownLight,
             {"lights.shown",
              "This spot or point light alone shines, in every view and figure. -1 is all lights, "
              "with the sun's visibility.",
              -1, gpu::kMaxLights - 1});
    list.add(scoreAllLights,
             {"lights.score_all", "At the end of the run, measure each local light's error."});
  }
  if (chapter.hasOpenWorld) {
    wind = 1;
    list.add(wind, {"wind.strength", "How far plants sway. 0 is a calm.", 0, 1});
    list.add(
        orthoMetres,
        {"camera.ortho",
         "Above 0, the camera is orthographic and its picture this many metres high.", 0, 20000});
    list.add(defocusPercent, {"camera.defocus",
                              "Depth of field: the horizon's blur, in percent of the picture's "
                              "height. The target is in focus.",
                              0, 4});
    list.add(secondView, {"camera.second_view", "Show a map in the corner, from a second camera."});
    list.add(firstPerson, {"scene.first_person", "The camera carries a staff, and wears a hat."});
  }
  list.add(path, {"camera.path", "The camera follows one of the valley's paths."},
           {"none", "walk", "drive", "fly"});
  list.include(valley);
  list.add(animate, {"scene.animate", "Let the scene's moving parts move."});
  list.add(ground,
           {"scene.ground", "Put a plane under the scene, to catch a lone model's shadow."});
  list.add(freeze,
           {"debug.freeze", "Stop the scene and the shadow system, and fly around what it holds."});
  list.add(shownPass,
           {"debug.pass", "Show the view as it stood after this pass of the frame. 0 is the end.",
            0, 32});
  list.add(timeEveryPass, {"debug.time_every_pass",
                           "Time the passes within each stage too, where a "
                           "chapter has stages. Each timer adds about 0.004 ms."});
  list.include(barriers, shading);
  list.add(split, {"compare.split", "Where the compared technique's side begins.", 0, 1});
  list.add(score, {"compare.score",
                   "Score both sides of a comparison. A window's scene holds still for it."});
}

Shot ViewerSettings::lit(Shot shot, const glm::dvec3& focus) const {
  shot.sun.angleDegrees = sunAngleDegrees;
  shot.camera.orthoMetres = orthoMetres;
  shot.camera.defocus = defocusPercent / 100;
  if (light == Light::Spot) {
    shot.spot = spot;
    shot.spot->target = focus;
    shot.spot->position = focus + shot.sun.direction * double{spotDistanceMetres};
  }
  return shot;
}

}  // namespace vsm
