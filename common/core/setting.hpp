// How a stage declares a setting without knowing of panels or command lines.
//
//   struct SmrtSettings {
//     int rays = 7;
//     void declare(SettingList& list) { list.add(rays, {"smrt.rays", "Rays a pixel.", 0, 32}); }
//   };
//
// The member's initial value is the default, and the `medium` preset.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace vsm {

struct SettingInfo {
  std::string name;
  std::string help;
  double min = 0;
  double max = 1;
  std::optional<double> low;   ///< Its value in the `low` preset, if that differs.
  std::optional<double> high;  ///< Its value in the `high` preset, if that differs.
};

/// A named view of a variable that lives elsewhere.
struct Setting : SettingInfo {
  enum class Kind { Switch, Choice, Integer, Real };

  Kind kind = Kind::Real;
  std::vector<std::string> words;  ///< For a switch or a choice: the names of values 0, 1, ...
  double initial = 0;
  std::function<double()> value;
  std::function<void(double)> assign;  ///< Takes only what accepts() allows.

  bool accepts(double candidate) const;
  /// What it accepts, in words: "a whole number from 0 to 32".
  std::string accepted() const;
  /// Its value as --set takes it.
  std::string text() const;
};

class SettingList {
 public:
  void add(bool& variable, SettingInfo info) {
    attach(variable, {std::move(info), Setting::Kind::Switch, {"false", "true"}});
  }
  void add(int& variable, SettingInfo info) {
    attach(variable, {std::move(info), Setting::Kind::Integer});
  }
  void add(float& variable, SettingInfo info) {
    attach(variable, {std::move(info), Setting::Kind::Real});
  }

  /// `words` name the enumerators, in order.
  template <class Enum>
  void add(Enum& variable, SettingInfo info, std::vector<std::string> words) {
    info.max = static_cast<double>(words.size() - 1);
    attach(variable, {std::move(info), Setting::Kind::Choice, std::move(words)});
  }

  /// Adds the settings of each group in turn.
  template <class... Groups>
  void include(Groups&... groups) {
    (groups.declare(*this), ...);
  }

  /// Null if there is none of that name.
  const Setting* find(const std::string& name) const;
  const std::vector<Setting>& all() const { return settings_; }
  std::vector<double> values() const;

 private:
  template <class T>
  void attach(T& variable, Setting setting) {
    using Number = std::conditional_t<std::is_enum_v<T>, int, T>;
    setting.value = [&variable] { return static_cast<double>(static_cast<Number>(variable)); };
    setting.assign = [&variable](double to) { variable = static_cast<T>(static_cast<Number>(to)); };
    setting.initial = setting.value();
    settings_.push_back(std::move(setting));
  }

  std::vector<Setting> settings_;
};

/// Counts how often a struct of settings has changed, for a stage that skips work while it has not.
template <class Settings>
class SettingsVersion {
 public:
  SettingsVersion() { snapshot_.declare(declared_); }
  SettingsVersion(const SettingsVersion&) = delete;
  SettingsVersion& operator=(const SettingsVersion&) = delete;

  /// Returns a number that differs from the last call's if any declared setting does.
  std::uint64_t update(const Settings& settings) {
    snapshot_ = settings;
    std::vector<double> values = declared_.values();
    if (values != values_) ++version_;
    values_ = std::move(values);
    return version_;
  }

 private:
  Settings snapshot_;
  SettingList declared_;
  std::vector<double> values_;
  std::uint64_t version_ = 0;
};

}  // namespace vsm
