vsm_executable(vsm_probe SOURCES probe.cpp LINK vsm_app nlohmann_json::nlohmann_json)
set_property(GLOBAL APPEND PROPERTY vsm_programs vsm_probe)

# A check links the student's file in place of the reference's, which must therefore be an object
# file of its own. So must a file that a check's driver stands in for.
file(GLOB manifests CONFIGURE_DEPENDS */*/exercise.json)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manifests})
foreach(manifest IN LISTS manifests)
  file(READ ${manifest} text)
  foreach(key file driver_replaces)
    string(JSON file ERROR_VARIABLE absent GET "${text}" ${key})
    if(NOT absent)
      set_source_files_properties(${PROJECT_SOURCE_DIR}/${file} DIRECTORY ../common ../chapters
                                  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()
endforeach()
