# cmake -DROOT=<chapters folder> -DOUTPUT=<file.cpp> -P embed_experiments.cmake
# Writes each lesson's experiment headings and commands into a C++ table, for the window's buttons.

file(GLOB lessons RELATIVE ${ROOT} ${ROOT}/*/README.md)
set(table "")
foreach(lesson IN LISTS lessons)
  file(READ ${ROOT}/${lesson} text)
  string(REGEX MATCHALL "\n(### Experiment: |\\./run )[^\n]*" lines "${text}")
  string(REPLACE ";\n" "\n" lines "${lines}")
  get_filename_component(chapter ${lesson} DIRECTORY)
  string(APPEND table "{\"${chapter}\", R\"lesson(${lines})lesson\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"common/app/ui/experiments.hpp\"
const std::map<std::string, std::string>& vsm::lessonOutlines() {
static const std::map<std::string, std::string> outlines{
${table}};
return outlines;
}
")
