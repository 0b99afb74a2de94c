// Comparing chapters with each other.
#pragma once

#include "common/app/cli/options.hpp"
#include "common/app/viewer/viewer.hpp"

namespace vsm {

/// Applies the chapter's defaults for a model file, to the settings that nobody has changed.
void suitModels(const Chapter& chapter);

/// A fresh copy of a chapter and of each one before it, earliest first.
std::vector<Chapter> chaptersUpTo(Chapter (*describe)());

/// The chapter that --compare names, set up as the options say, or nothing if it names none.
/// Throws UsageError.
std::optional<Chapter> chapterToCompare(const Options& options, Chapter (*describe)());

/// Plays the options' frames once with every technique up to this chapter's, and prints the time,
/// memory and error of each. A setting that was given applies wherever it exists.
void printComparison(const Options& options, Chapter (*describe)(), Scene& scene,
                     const Shot& start);

/// This chapter or an earlier one, by name or number. Throws UsageError, naming `option`.
Chapter chapterNamed(const std::string& wanted, Chapter (*describe)(), const std::string& option,
                     const std::string& otherChoices = "");

/// Applies a named preset, those of --set's settings that the chapter has, and then the variant's.
void configure(Chapter& chapter, const Options& options, const Variant& variant);

}  // namespace vsm
