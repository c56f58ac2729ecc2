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

find_path(SKY_STB_INCLUDE_DIR stb/stb_rect_pack.h REQUIRED)
add_library(sky_stb INTERFACE)
target_include_directories(sky_stb SYSTEM INTERFACE "${SKY_STB_INCLUDE_DIR}")

function(sky_find_font variable title package)
  find_file(${variable} NAMES ${ARGN}
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts"
    PATH_SUFFIXES truetype/smiley-sans opentype/smiley-sans smiley-sans TTF
      truetype/wqy wenquanyi/wqy-microhei wqy-microhei-fonts
    DOC "The ${title} font file" NO_CMAKE_FIND_ROOT_PATH)
  if(NOT ${variable})
    message(FATAL_ERROR "Install the ${title} font (${package}) or pass -D${variable}=FILE")
  endif()
endfunction()

sky_find_font(SKY_FONT "Smiley Sans" fonts-smiley-sans SmileySans-Oblique.ttf SmileySans-Oblique.otf)
sky_find_font(SKY_FALLBACK_FONT "WenQuanYi Micro Hei" fonts-wqy-microhei wqy-microhei.ttc)
