cmake_minimum_required(VERSION 4.4)
project(twenty48 LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(twenty48 SOURCES module.cpp INCLUDE include)
