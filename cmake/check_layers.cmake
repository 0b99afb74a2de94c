# cmake -DROOT=<source tree> -P check_layers.cmake
# Fails if a file names a later chapter's header or shader (common/ counts as chapter 00), or if a
# stage includes anything that an engine could not take with it.

file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/common/*pp ${ROOT}/chapters/*pp
     ${ROOT}/library/*pp ${ROOT}/shaders/*)
foreach(file IN LISTS files)
  set(own 00)
  if(file MATCHES "^(chapters|shaders)/([0-9][0-9])_")
    set(own ${CMAKE_MATCH_2})
  elseif(file MATCHES "^(shaders/)?library/")
    set(own 16)
  endif()
  set(is_stage FALSE)
  if(file MATCHES "^(chapters|library|common/core|common/gl|common/world)/" AND NOT file MATCHES "/(main|chapter)\\.")
    set(is_stage TRUE)
  endif()

  file(STRINGS ${ROOT}/${file} lines REGEX "#include|\"[0-9][0-9]_")
  foreach(line IN LISTS lines)
    if(line MATCHES "[\"/]([0-9][0-9])_[a-z_]+/" AND CMAKE_MATCH_1 STRGREATER own)
      message(SEND_ERROR "${file} uses a later chapter: ${line}")
    endif()
    if(is_stage AND line MATCHES "common/(app|import|scenes|render|reference)/|/chapter\\.hpp|GLFW|imgui|assimp")
      message(SEND_ERROR "${file} may use only common/core, common/gl and common/world: ${line}")
    endif()
  endforeach()
endforeach()
