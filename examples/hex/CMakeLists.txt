cmake_minimum_required(VERSION 4.4)
project(hex LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(hex SOURCES module.cpp INCLUDE include)
