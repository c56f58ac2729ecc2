# What `cmake --install` lays down, and what each system needs around the executable.

set(packaging "${PROJECT_SOURCE_DIR}/packaging")

if(WIN32)
  set(SKY_WINDOWS_ICON "" CACHE FILEPATH "An .ico file for the executable")
  enable_language(RC)
  configure_file("${packaging}/windows/resources.rc.in" resources.rc @ONLY)
  target_sources(sky-arcade PRIVATE
    "${PROJECT_BINARY_DIR}/resources.rc" "${packaging}/windows/console.cpp")
  set_source_files_properties("${PROJECT_BINARY_DIR}/resources.rc" PROPERTIES
    OBJECT_DEPENDS "${packaging}/windows/sky-arcade.manifest;${SKY_WINDOWS_ICON}")
  set_target_properties(sky-arcade PROPERTIES WIN32_EXECUTABLE ON)
  install(TARGETS sky-arcade DESTINATION .)
  return()
endif()

include(GNUInstallDirs)
install(TARGETS sky-arcade)
install(FILES "${packaging}/linux/sky-arcade.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
if(APPLE)
  return()
endif()

# A player's system may have an older C++ library than the compiler's. Ours is kept hidden, so that a
# graphics driver goes on using the system's.
target_link_options(sky-arcade PRIVATE
  "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--exclude-libs=ALL>")

install(FILES "${packaging}/linux/sky-arcade.desktop"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES "${packaging}/linux/games.sky_arcade.sky_arcade.metainfo.xml"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES "${packaging}/linux/sky-arcade.mime.xml" RENAME sky-arcade.xml
  DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
install(FILES "${PROJECT_SOURCE_DIR}/assets/sprites/ui/app-icon.svg" RENAME sky-arcade.svg
  DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
