find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)

pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_ttf SDL2_mixer SDL2_image)
add_library(sky_sdl INTERFACE)
target_link_libraries(sky_sdl INTERFACE PkgConfig::SDL)

# A release carries its own fmt, because nearly every version of it has a different ABI.
add_library(sky_fmt INTERFACE)
target_link_libraries(sky_fmt INTERFACE $<IF:$<CONFIG:Release>,fmt::fmt-header-only,fmt::fmt>)

# Used header-only, because its nesting limit is fixed when it is compiled.
find_path(SKY_TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
add_library(sky_toml INTERFACE)
target_include_directories(sky_toml SYSTEM INTERFACE "${SKY_TOML_INCLUDE_DIR}")
target_compile_definitions(sky_toml INTERFACE TOML_MAX_NESTED_VALUES=16)

find_file(SKY_FONT NAMES SmileySans-Oblique.ttf SmileySans-Oblique.otf
  PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
  PATH_SUFFIXES truetype/smiley-sans opentype/smiley-sans smiley-sans TTF
  DOC "The Smiley Sans font file" NO_CMAKE_FIND_ROOT_PATH)
if(NOT SKY_FONT)
  message(FATAL_ERROR "Install the Smiley Sans font (fonts-smiley-sans) or pass -DSKY_FONT=FILE")
endif()
