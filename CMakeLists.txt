cmake_minimum_required(VERSION 4.4)
project(SkyArcade VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Plane shooter and flappy bird arcade")

option(SKY_TESTS "Build the tests and benchmarks" OFF)
option(SKY_STRICT "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # there are none
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/packaging/cmake")

include(CompilerOptions)
include(Dependencies)
include(EmbedAssets)

# One library for each folder of src/.
function(sky_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "src/${name}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(sky_${name} STATIC ${sources})
  target_include_directories(sky_${name} PUBLIC include)
  target_link_libraries(sky_${name} PUBLIC ${ARGN})
endfunction()

sky_module(core sky_fmt)
sky_module(files sky_core sky_toml ZLIB::ZLIB)
sky_module(run sky_files nlohmann_json::nlohmann_json)
sky_module(shooter sky_run)
sky_module(flappy sky_run)
sky_module(modes sky_shooter sky_flappy)
sky_module(settings sky_files)
sky_module(profile sky_modes SQLite3::SQLite3 Threads::Threads)
sky_module(platform sky_settings sky_run sky_sdl sky_stb Threads::Threads)
sky_module(ui sky_platform)
sky_module(scenes sky_ui sky_profile)
sky_module(app sky_scenes CLI11::CLI11)

sky_embed_assets(sky_assets "${PROJECT_SOURCE_DIR}/assets" "${SKY_FONT}" "${SKY_FALLBACK_FONT}")
target_link_libraries(sky_platform PRIVATE sky_assets)
set_source_files_properties(src/app/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS SKY_VERSION="${PROJECT_VERSION}")

add_executable(sky-arcade src/app/main.cpp)
target_link_libraries(sky-arcade PRIVATE sky_app)
set_target_properties(sky-arcade PROPERTIES UNITY_BUILD OFF)
include(Install)

if(SKY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(WIN32)
  add_subdirectory(tests/windows)
endif()
