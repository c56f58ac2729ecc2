# Adds an object library that defines sky::all_assets(). The assembler includes the bytes, taking
# milliseconds where compiling them as arrays takes a minute.
function(sky_embed_assets target folder main_font fallback_font)
  set(output "${PROJECT_BINARY_DIR}/embedded_assets.cpp")
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${folder}"
       "${folder}/*.toml" "${folder}/*.svg" "${folder}/*.ogg")
  list(APPEND paths fonts/main fonts/fallback)
  list(SORT paths)

  set(index 0)
  foreach(path IN LISTS paths)
    set(source "${folder}/${path}")
    if(path MATCHES "^fonts/(.+)")
      set(source "${${CMAKE_MATCH_1}_font}")
    endif()
    list(APPEND sources "${source}")
    string(APPEND includes "SKY_EMBED(${index}, \"${source}\")\n")
    string(APPEND rows "      SKY_ROW(${index}, \"${path}\"),\n")
    math(EXPR index "${index} + 1")
  endforeach()

  configure_file("${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embedded_assets.cpp.in" "${output}" @ONLY)
  set_source_files_properties("${output}" PROPERTIES OBJECT_DEPENDS "${sources}")
  add_library(${target} OBJECT "${output}")
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(${target} PRIVATE sky_fmt)
  # A compiler cache cannot see the included files, and would serve old assets.
  set_target_properties(${target} PROPERTIES
    CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF INTERPROCEDURAL_OPTIMIZATION OFF)
endfunction()
