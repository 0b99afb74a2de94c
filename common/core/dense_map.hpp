// A map from handles that count up from 0. It looks up by index and lists its entries from an
// array, where a tree would chase pointers for each of ten thousand movers.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace vsm {

template <class Id, class Value>
class DenseMap {
 public:
  Value& at(Id id) { return entries_.at(placeOf(id) - 1).second; }

  Value& operator[](Id id) {
    std::uint32_t& place = placeOf(id);
    if (place == 0) {
      entries_.emplace_back(id, Value());
      place = static_cast<std::uint32_t>(entries_.size());
    }
    return entries_[place - 1].second;
  }

  /// The last entry takes its place.
  void erase(Id id) {
    const std::uint32_t place = placeOf(id);
    if (place == 0) return;
    entries_[place - 1] = entries_.back();
    placeOf(entries_.back().first) = place;
    placeOf(id) = 0;
    entries_.pop_back();
  }

  auto begin() { return entries_.begin(); }
  auto end() { return entries_.end(); }

 private:
  /// 1 + the entry's index, or 0 if there is none.
  std::uint32_t& placeOf(Id id) {
    const auto index = static_cast<std::size_t>(id);
    if (index >= places_.size()) places_.resize(index + 1);
    return places_[index];
  }

  std::vector<std::uint32_t> places_;
  std::vector<std::pair<Id, Value>> entries_;
};

}  // namespace vsm
