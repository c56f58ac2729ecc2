find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)

add_library(sky_testing INTERFACE)
target_include_directories(sky_testing INTERFACE .)
# clang blames the tests for RapidCheck's std::aligned_storage and Google Benchmark's __COUNTER__.
target_compile_options(sky_testing INTERFACE
  "$<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations;-Wno-c2y-extensions>")

function(sky_add_test name program filter)
  add_test(NAME ${name} COMMAND ${program} --gtest_brief=1 --gtest_filter=${filter}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;${ARGN}")
endfunction()

# One program for each module, linked with that module alone, so rule tests cannot reach SDL.
foreach(module core files run shooter flappy modes settings profile platform ui scenes app)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${module}/*.cpp")
  add_executable(${module}_tests ${sources})
  target_link_libraries(${module}_tests PRIVATE
    sky_${module} sky_testing GTest::gmock GTest::gtest_main rapidcheck)
  # The tests' own code is mostly assertion macros, which are slow to optimise and quick to run.
  target_compile_options(${module}_tests PRIVATE $<$<CONFIG:Release>:-O1>)
  sky_add_test(${module} ${module}_tests "-*Gpu*")
endforeach()
# Mesa leaks as it is unloaded.
foreach(module platform app)
  sky_add_test(${module}-gpu ${module}_tests "*Gpu*" ASAN_OPTIONS=detect_leaks=0)
endforeach()
# It opens the settings of a released data folder too.
target_link_libraries(profile_tests PRIVATE sky_settings)

# Each file in bench/ is a program: a benchmark or a measurement that the docs quote.
file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_custom_target(benchmarks)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  add_dependencies(benchmarks ${name})
  if(name MATCHES "^(shooter|flappy|profile)_")
    target_link_libraries(${name} PRIVATE sky_${CMAKE_MATCH_1})
  else()
    target_link_libraries(${name} PRIVATE sky_app)
  endif()
  target_link_libraries(${name} PRIVATE sky_testing benchmark::benchmark GTest::gtest)
endforeach()
add_library(frame_count MODULE EXCLUDE_FROM_ALL bench/preload/frame_count.cpp)
add_dependencies(benchmarks frame_count)

# Each file in fuzz/ is a libFuzzer target; scripts/fuzz builds them with clang and runs them.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL "${source}")
  target_link_libraries(${name} PRIVATE sky_modes sky_testing -fsanitize=fuzzer)
endforeach()
