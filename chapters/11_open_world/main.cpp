#include "11_open_world/chapter.hpp"

int main(int argc, char** argv) { return vsm::run(argc, argv, vsm::openWorldChapter); }
