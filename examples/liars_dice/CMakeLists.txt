cmake_minimum_required(VERSION 4.4)
project(liars_dice LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(liars_dice SOURCES module.cpp INCLUDE include)
