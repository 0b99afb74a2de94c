// GLSL has no namespaces. Where a host's GLSL and the library's are combined in one shader, the
// global names of the inserted code get a prefix, so that both may declare a `hash` or a `frame`.
#pragma once

#include <set>
#include <string>

namespace vsm {

/// The functions, structs, blocks, variables and macros that `glsl` declares outside any function.
std::set<std::string> globalNames(const std::string& glsl);

/// Prepends `prefix` to each global name that does not begin with "vsm". Line numbers are
/// preserved.
std::string withGlobalsPrefixed(const std::string& glsl, const std::string& prefix);

}  // namespace vsm
