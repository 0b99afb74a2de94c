// A lesson's experiments, for the window to offer as buttons.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace vsm {

struct Experiment {
  std::string title;
  std::vector<std::string> arguments;  ///< As for main(), from the program's name on.
};

/// Each heading "### Experiment: TITLE" of a lesson, with the first ./run command under it, if that
/// is one for this chapter.
std::vector<Experiment> experimentsIn(std::istream& lesson, const std::string& chapterName);

/// By chapter: those headings and commands of its lesson, as it was when the program was built.
const std::map<std::string, std::string>& lessonOutlines();

}  // namespace vsm
