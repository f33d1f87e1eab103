# gameframe_find_dependencies(core|runtime [REQUIRED] [QUIET]): the libraries that a part of gameframe needs.
# They are global, so that a project which adds gameframe as a subdirectory sees them too.
macro(gameframe_find_dependencies part)
    if("${part}" STREQUAL "core")
        find_package(Boost 1.81 CONFIG GLOBAL ${ARGN})
        find_package(Threads GLOBAL ${ARGN})
    else()
        find_package(Boost 1.81 CONFIG GLOBAL ${ARGN} COMPONENTS json)
        find_package(pugixml CONFIG GLOBAL ${ARGN})
    endif()
endmacro()
