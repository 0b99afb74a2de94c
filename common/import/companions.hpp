// Finding and reading the files that a model names: buffers, material libraries and textures.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace vsm {

/// ASCII letters only.
std::string lowerCase(std::string text);

std::filesystem::path pathFromUtf8(const std::string& text);
std::string toUtf8(const std::filesystem::path& path);

/// Throws if it cannot be read, or is past the limit.
std::string readBytes(const std::filesystem::path& file);

/// `contents` without a byte-order mark. Throws if that says UTF-16.
std::string asUtf8(std::string contents, const std::filesystem::path& file);

/// The file that `model` means by `written`. Exporters write backslashes, %20, the wrong letter
/// case, and absolute paths that died with the author's disk.
std::optional<std::filesystem::path> findCompanion(const std::filesystem::path& model,
                                                   const std::string& written);

}  // namespace vsm
