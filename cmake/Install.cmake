# The CMake package, pkg-config files and CPack. The build tree gets the CMake package too, in the same place, so
# that it can stand in for an installation.
include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/gameframe)
set(parts "")

macro(install_part part target)
    list(APPEND parts ${part})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${part})
    install(TARGETS ${target} EXPORT ${part} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${ARGN})
    install(EXPORT ${part} NAMESPACE gameframe:: FILE ${part}Targets.cmake DESTINATION ${package})
    export(EXPORT ${part} NAMESPACE gameframe:: FILE ${package}/${part}Targets.cmake)
endmacro()

macro(install_pkgconfig name)
    configure_file(cmake/${name}.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endmacro()

file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
install_part(core gameframe_core)
install_pkgconfig(gameframe)
install(DIRECTORY include/ TYPE INCLUDE)
install(DIRECTORY docs TYPE DOC FILES_MATCHING PATTERN *.md PATTERN *.png)
install(DIRECTORY examples TYPE DOC)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md TYPE DOC)

if(GAMEFRAME_RUNTIME)
    install_part(runtime gameframe_runtime)
    install_pkgconfig(gameframe-runtime)
    install(TARGETS gameframe)
endif()

# The example games are left out: they are there to be copied and rebuilt, and would then clash by name.
if(GAMEFRAME_GAMES)
    foreach(game IN LISTS bundled_games)
        install_part(${game} ${game}_game)
        install(TARGETS ${game}_module DESTINATION ${CMAKE_INSTALL_LIBDIR}/gameframe)
        install(DIRECTORY games/${game}/include/ TYPE INCLUDE)
    endforeach()
    install(TARGETS mastermind play_game)
    install(DIRECTORY examples/play_game/ DESTINATION ${CMAKE_INSTALL_DATADIR}/gameframe FILES_MATCHING PATTERN *.xml)
endif()

configure_file(cmake/gameframeConfig.cmake.in ${package}/gameframeConfig.cmake @ONLY)
configure_file(cmake/GameframeAddGame.cmake ${package}/ COPYONLY)
configure_file(cmake/GameframeDependencies.cmake ${package}/ COPYONLY)
write_basic_package_version_file(${package}/gameframeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
foreach(file gameframeConfig gameframeConfigVersion GameframeAddGame GameframeDependencies)
    install(FILES ${PROJECT_BINARY_DIR}/${package}/${file}.cmake DESTINATION ${package})
endforeach()

# A package must run on other machines, so a build that is tuned to this one makes none.
if(PROJECT_IS_TOP_LEVEL AND NOT GAMEFRAME_NATIVE)
    set(CPACK_GENERATOR DEB TGZ)
    set(CPACK_PACKAGE_CONTACT "The gameframe maintainers")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "make, libboost1.81-dev, libboost-json1.81-dev, libpugixml-dev, libsqlite3-dev, libhwy-dev, libeigen3-dev")
    include(CPack)
endif()
