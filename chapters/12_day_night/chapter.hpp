#pragma once

#include "12_day_night/day_clock.hpp"
#include "12_day_night/day_night.hpp"
#include "12_day_night/dynamic_sky.hpp"
#include "common/app/chapter.hpp"
#include "common/app/technique_features.hpp"

namespace vsm {

Chapter dayNightChapter();

/// Returns the debug views that this chapter adds.
std::vector<DebugView> dayNightViews();

/// The settings of a program's clock and sky. They are not shadow settings, so the library has none
/// of them.
struct DaySettings {
  bool dynamicSky = true;
  ClockSettings clock;
  SkySettings sky;

  void declare(SettingList& list) {
    list.add(dynamicSky, {"sky.living",
                          "Enables the dynamic sky, with moon, clouds, volumetric fog and auto "
                          "exposure. day.clock also enables it."});
    list.include(clock, sky);
  }
};

/// What the programs of chapters 12, 13 and 16 have in common: a clock, and a sky whose light
/// shafts read the clipmaps.
class DayNightTechnique : public Technique, public OpenWorldFeature, public SkyFeature {
 public:
  /// `settings` must outlive the technique.
  DayNightTechnique(const DaySettings& settings, const gl::Hooks& hooks)
      : settings_(settings), sky_(hooks) {}

  SkyLights advance(const Sun& sun, double seconds) override;
  std::string drawSky(const Frame& frame) override;
  void setEnvironment(const Environment& environment) override;
  const gl::Texture* getTranslucentVisibility() const override {
    return getClipmaps().getTranslucentVisibility();
  }
  void bindTo(gl::Pass& pass) const override { pass.with(sky_); }

 protected:
  const Environment& environment() const { return environment_; }

  virtual const ClipmapSet& getClipmaps() const = 0;
  virtual const PageSystem& getPageSystem() const = 0;
  virtual const Moon& getMoon() const = 0;

 private:
  const DaySettings& settings_;
  Environment environment_;
  Environment mainEnvironment_;  ///< The main view's, for which the sky is drawn.
  DayClock clock_;
  DynamicSky sky_;
};

/// Adapts the frame of chapter 12 or 13 to the Technique interface, as TechniqueOf does for earlier
/// frames.
template <class Shadows>
class DayNightTechniqueOf : public DayNightTechnique {
 public:
  struct Settings {
    typename Shadows::Settings shadows;
    DaySettings day;

    void declare(SettingList& list) { list.include(shadows, day); }
  };

  DayNightTechniqueOf(const std::shared_ptr<const Settings>& settings, const Frame& /*frame*/)
      : DayNightTechnique(settings->day, Shadows::getHooks()), settings_(settings) {}

  void render(const Frame& frame, const gl::Texture& visibility) override {
    shadows_.render(frame, environment(), settings_->shadows, visibility);
  }
  void bindTo(gl::Pass& pass) const override { DayNightTechnique::bindTo(pass.with(shadows_)); }

 private:
  const ClipmapSet& getClipmaps() const override { return shadows_.clipmaps(); }
  const PageSystem& getPageSystem() const override { return shadows_.pageSystem(); }
  const Moon& getMoon() const override { return shadows_.moon(); }

  std::shared_ptr<const Settings> settings_;
  Shadows shadows_;
};

}  // namespace vsm
