// The invariants of the page system. Each function returns an empty string if all of these hold,
// and otherwise describes the first violation:
//
// - Every owned physical page has the table entry that its tableIndex names, and no other entry is
//   set. So no physical page has two owners.
// - The tableIndex of a clipmap page or an atlas page matches its owner and its virtual page.
// - A page's age is 0 exactly when its request bit is set.
// - The LRU list is a permutation of the pool.
#pragma once

#include "11_open_world/clipmap_set.hpp"

namespace vsm::test {

/// For a pool with one set of maps. If `requests` is null, the request bits are not checked.
std::string findBrokenInvariant(const Maps& maps, const PhysicalPages& pages,
                                const PageRequests* requests);

/// For a pool that every clipmap of `clipmaps` shares, active or not, with any local lights.
std::string findBrokenInvariant(const ClipmapSet& clipmaps, const PageSystem& system);

}  // namespace vsm::test
