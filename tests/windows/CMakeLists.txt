add_executable(windows_probe WIN32 EXCLUDE_FROM_ALL probe.cpp)
target_include_directories(windows_probe PRIVATE ..)
target_link_libraries(windows_probe PRIVATE sky_app dxgi)
