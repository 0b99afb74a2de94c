foreach(part core gl world import scenes render app)
  file(GLOB_RECURSE ${part}_sources CONFIGURE_DEPENDS ${part}/*.cpp)
endforeach()

file(GLOB_RECURSE shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
add_custom_command(OUTPUT embedded_shaders.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/shaders -DOUTPUT=embedded_shaders.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake
  DEPENDS ${shaders} ${PROJECT_SOURCE_DIR}/cmake/embed_shaders.cmake
  COMMENT "Embedding shaders")

set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # so that a shader edit rebuilds little
vsm_library(vsm_gl SOURCES ${gl_sources} embedded_shaders.cpp)
vsm_library(vsm_world SOURCES ${core_sources} ${world_sources}
  PUBLIC vsm_gl meshoptimizer::meshoptimizer Threads::Threads)
if(NOT VSM_PROGRAMS)
  return()
endif()

vsm_library(vsm_scene SOURCES ${import_sources} ${scenes_sources}
  PUBLIC vsm_world PRIVATE assimp::assimp vsm_stb nlohmann_json::nlohmann_json)
vsm_library(vsm_render SOURCES ${render_sources} PUBLIC vsm_scene)

vsm_library(vsm_reference SOURCES reference/reference.cpp reference/emitter.cpp reference/error.cpp
  PUBLIC vsm_world Threads::Threads)
if(embree_FOUND AND VSM_EMBREE)
  target_sources(vsm_reference PRIVATE reference/tracer_embree.cpp)
  target_link_libraries(vsm_reference PRIVATE embree)
else()
  message(STATUS "Building without Embree: the reference and error views will be unavailable")
  target_sources(vsm_reference PRIVATE reference/tracer_absent.cpp)
endif()

file(GLOB lessons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/chapters/*/README.md)
add_custom_command(OUTPUT embedded_experiments.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}/chapters -DOUTPUT=embedded_experiments.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed_experiments.cmake
  DEPENDS ${lessons} ${PROJECT_SOURCE_DIR}/cmake/embed_experiments.cmake
  COMMENT "Embedding the lessons' experiments")
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded_experiments.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

list(FILTER app_sources EXCLUDE REGEX "/headless_[a-z]+\\.cpp$")
vsm_library(vsm_app SOURCES ${app_sources} embedded_experiments.cpp
  PUBLIC vsm_render vsm_reference
  PRIVATE glfw vsm_imgui CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(vsm_app PRIVATE GLFW_INCLUDE_NONE
  VSM_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" VSM_PROGRAM_FOLDER="${PROJECT_BINARY_DIR}/bin")
if(VSM_EGL)
  target_sources(vsm_app PRIVATE app/platform/headless_egl.cpp)
  set_source_files_properties(app/platform/headless_egl.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(vsm_app PRIVATE PkgConfig::egl)
else()
  target_sources(vsm_app PRIVATE app/platform/headless_hidden.cpp)
endif()
