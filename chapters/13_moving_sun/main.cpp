#include "13_moving_sun/chapter.hpp"

int main(int argc, char** argv) { return vsm::run(argc, argv, vsm::movingSunChapter); }
