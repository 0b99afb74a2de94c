#include "common/core/setting.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace vsm {

bool Setting::accepts(double candidate) const {
  if (kind != Kind::Real)
    return candidate >= min && candidate <= max && candidate == std::floor(candidate);
  // Compared as floats, so that a variable which sits on a limit is within it.
  const auto narrow = static_cast<float>(candidate);
  return narrow >= static_cast<float>(min) && narrow <= static_cast<float>(max);
}

std::string Setting::accepted() const {
  if (!words.empty()) {
    return fmt::format("{} or {}", fmt::join(std::span(words).first(words.size() - 1), ", "),
                       words.back());
  }
  return fmt::format("a {}number from {} to {}", kind == Kind::Integer ? "whole " : "", min, max);
}

std::string Setting::text() const {
  if (!words.empty() && accepts(value())) return words[static_cast<std::size_t>(value())];
  return fmt::format("{}", static_cast<float>(value()));
}

const Setting* SettingList::find(const std::string& name) const {
  const auto found = std::ranges::find(settings_, name, &Setting::name);
  return found == settings_.end() ? nullptr : &*found;
}

std::vector<double> SettingList::values() const {
  std::vector<double> values;
  values.reserve(settings_.size());
  for (const Setting& setting : settings_) values.push_back(setting.value());
  return values;
}

}  // namespace vsm
