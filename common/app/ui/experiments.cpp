#include "common/app/ui/experiments.hpp"

#include <iterator>
#include <sstream>
#include <utility>

#include "common/app/cli/options.hpp"

namespace vsm {

std::vector<Experiment> experimentsIn(std::istream& lesson, const std::string& chapterName) {
  constexpr std::string_view kHeading = "### Experiment: ";
  std::vector<Experiment> experiments;
  std::string title;
  for (std::string line; std::getline(lesson, line);) {
    if (line.starts_with(kHeading)) title = line.substr(kHeading.size());
    if (title.empty() || !line.starts_with("./run ")) continue;

    std::istringstream words(line.substr(6));
    Experiment experiment{std::exchange(title, {}),
                          {std::istream_iterator<std::string>(words), {}}};
    if (!experiment.arguments.empty() &&
        parseNumber(experiment.arguments[0]) == parseNumber(chapterName.substr(0, 2))) {
      experiments.push_back(std::move(experiment));
    }
  }
  return experiments;
}

}  // namespace vsm
