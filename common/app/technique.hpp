// The interface through which the framework runs a shadow technique.
#pragma once

#include <memory>
#include <utility>

#include "common/core/setting.hpp"
#include "common/world/frame.hpp"

namespace vsm {

struct Click {
  glm::ivec2 pixel;  ///< From the bottom left.
  glm::ivec2 screenSize;
  std::optional<glm::dvec3> position;  ///< In the world; nothing for the sky.
  std::string view;
};

/// Any shadow technique: the world and the camera's depth and normals in, visibility out. One that
/// does more also implements interfaces of technique_features.hpp.
class Technique {
 public:
  virtual ~Technique() = default;

  virtual void render(const Frame& frame, const gl::Texture& visibility) = 0;
  /// Binds its internal state for a debug view.
  virtual void bindTo(gl::Pass& pass) const = 0;
  /// Called before a debug view is painted, and not otherwise.
  virtual void prepareView(const Frame& /*frame*/) {}
  virtual void click(const Click& /*click*/) {}
};

/// A technique from a class with a Settings struct, render() and bindTo(), and perhaps BreakIt.
template <class Shadows>
class TechniqueOf : public Technique {
  struct Unbreakable {
    struct BreakIt {
      void declare(SettingList& /*list*/) {}
    };
  };
  static constexpr bool kBreakable = requires { typename Shadows::BreakIt; };

 public:
  struct Settings {
    typename Shadows::Settings stages;
    typename std::conditional_t<kBreakable, Shadows, Unbreakable>::BreakIt broken;

    void declare(SettingList& list) { list.include(stages, broken); }
  };

  TechniqueOf(std::shared_ptr<Settings> settings, const Frame& /*frame*/)
      : settings_(std::move(settings)) {
    settings_->broken.declare(switches_);
    switchValues_ = switches_.values();
  }

  void render(const Frame& frame, const gl::Texture& visibility) override {
    if constexpr (kBreakable) {
      // What a broken mechanism has left in the pool must not outlast its repair.
      if (std::exchange(switchValues_, switches_.values()) != switches_.values())
        shadows = std::make_unique<Shadows>();
      shadows->broken = settings_->broken;
    }
    shadows->render(frame, settings_->stages, visibility);
  }

  void bindTo(gl::Pass& pass) const override {
    pass.with(*shadows);
    if constexpr (requires { settings_->stages.bindTo(pass); }) pass.with(settings_->stages);
  }

  std::unique_ptr<Shadows> shadows = std::make_unique<Shadows>();

 private:
  std::shared_ptr<Settings> settings_;
  SettingList switches_;
  std::vector<double> switchValues_;
};

}  // namespace vsm
