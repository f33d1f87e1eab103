#pragma once

#include <boost/version.hpp>

#include <gameframe/plugin/layout.hpp>
#include <gameframe/plugin/registry.hpp>

/// The version of gameframe, which the build reads from here.
#define GAMEFRAME_VERSION "0.1.0"

/// @cond
#define GAMEFRAME_TEXT_(token) #token
#define GAMEFRAME_TEXT(token) GAMEFRAME_TEXT_(token)
#define GAMEFRAME_JOIN_(one, other) one##other
#define GAMEFRAME_JOIN(one, other) GAMEFRAME_JOIN_(one, other)

#if defined(_LIBCPP_VERSION)
#define GAMEFRAME_STANDARD_LIBRARY "libc++ ABI " GAMEFRAME_TEXT(_LIBCPP_ABI_VERSION)
#elif defined(_GLIBCXX_DEBUG)
#define GAMEFRAME_STANDARD_LIBRARY "libstdc++ debug mode"
#else
#define GAMEFRAME_STANDARD_LIBRARY "libstdc++ ABI " GAMEFRAME_TEXT(_GLIBCXX_USE_CXX11_ABI)
#endif

// gameframe_add_game() defines this as the game's name.
#ifndef GAMEFRAME_MODULE_NAME
#define GAMEFRAME_MODULE_NAME unnamed
#endif

// It defines this for a game with a MODEL.
#ifdef GAMEFRAME_MODULE_MODEL
std::string_view GAMEFRAME_MODULE_MODEL();
#define GAMEFRAME_ADD_MODEL(registry) (registry).add_model(GAMEFRAME_MODULE_MODEL())
#else
#define GAMEFRAME_ADD_MODEL(registry) static_cast<void>(registry)
#endif
/// @endcond

/// All that decides the layout of the types that a module and a program share. Theirs must be the same.
#define GAMEFRAME_ABI                                                                        \
    "gameframe " GAMEFRAME_VERSION ", layout " GAMEFRAME_LAYOUT ", Boost " BOOST_LIB_VERSION \
    ", " GAMEFRAME_STANDARD_LIBRARY

/// Declares `gameframe_module_NAME(Registry&)`, by which a program reaches a game that it links statically.
#define GAMEFRAME_DECLARE_MODULE(name) void GAMEFRAME_JOIN(gameframe_module_, name)(::gameframe::Registry&)

/// Starts the function that fills a module's Registry: `GAMEFRAME_MODULE(registry) { registry.add_game... }`.
/// Write it once in a module, outside any namespace. What it exports is weak, so that several games can also
/// be linked into one program.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define GAMEFRAME_MODULE(registry)                                                                   \
    static void gameframe_fill(::gameframe::Registry&);                                              \
    GAMEFRAME_DECLARE_MODULE(GAMEFRAME_MODULE_NAME);                                                 \
    void GAMEFRAME_JOIN(gameframe_module_, GAMEFRAME_MODULE_NAME)(::gameframe::Registry & offered) { \
        gameframe_fill(offered);                                                                     \
        GAMEFRAME_ADD_MODEL(offered);                                                                \
    }                                                                                                \
    extern "C" [[gnu::weak, gnu::visibility("default")]] const char gameframe_abi[] = GAMEFRAME_ABI; \
    extern "C" [[gnu::weak, gnu::visibility("default")]] void gameframe_register(                    \
        ::gameframe::Registry& offered) {                                                            \
        GAMEFRAME_JOIN(gameframe_module_, GAMEFRAME_MODULE_NAME)(offered);                           \
    }                                                                                                \
    static void gameframe_fill(::gameframe::Registry& registry)
// NOLINTEND(bugprone-macro-parentheses)
