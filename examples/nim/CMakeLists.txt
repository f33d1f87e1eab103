cmake_minimum_required(VERSION 4.4)
project(nim LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(nim SOURCES nim.cpp)
