cmake_minimum_required(VERSION 3.25)
project(leduc LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(leduc SOURCES module.cpp INCLUDE include)
