cmake_minimum_required(VERSION 4.4)
project(three_mens_morris LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(three_mens_morris SOURCES module.cpp INCLUDE include)
