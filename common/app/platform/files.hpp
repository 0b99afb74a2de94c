// Writing results without ever leaving half a file.
#pragma once

#include <filesystem>
#include <string>

namespace vsm {

/// Throws now if writeFile() would fail later, so that a long run is not wasted.
void requireWritable(const std::filesystem::path& file);

/// Replaces `file` whole, or throws and leaves it as it was.
void writeFile(const std::filesystem::path& file, const std::string& contents);

}  // namespace vsm
