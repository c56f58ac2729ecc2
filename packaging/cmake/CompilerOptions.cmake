if(MSVC)
  message(FATAL_ERROR "Assets are embedded by the GNU assembler's .incbin: use g++, clang or MinGW")
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set(oldest_gcc 16)
  if(MINGW)
    set(oldest_gcc 15) # no later cross-compiler is packaged
  endif()
  if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest_gcc)
    message(FATAL_ERROR
      "GCC ${oldest_gcc} is needed, and ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_VERSION}")
  endif()
endif()

add_compile_options(
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wold-style-cast
  -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
  -Wno-missing-field-initializers # designated initialisers leave the rest at their defaults
  $<$<BOOL:${SKY_STRICT}>:-Werror>)

if(CMAKE_BUILD_TYPE STREQUAL "Release")
  # Several times quicker from scratch, and calls are inlined across a whole module.
  option(CMAKE_UNITY_BUILD "Compile each module as one file" ON)

  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

  add_compile_options(-ffunction-sections -fdata-sections)
  if(APPLE)
    add_link_options(LINKER:-dead_strip)
  else()
    add_link_options(LINKER:--gc-sections,--as-needed)
  endif()
endif()

set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options(-Wno-subobject-linkage) # it takes an included .cpp for a header
endif()
