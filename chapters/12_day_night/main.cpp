#include "12_day_night/chapter.hpp"

int main(int argc, char** argv) { return vsm::run(argc, argv, vsm::dayNightChapter); }
