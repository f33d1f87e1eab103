cmake_minimum_required(VERSION 4.4)
project(chess LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(chess SOURCES module.cpp fen.cpp san.cpp INCLUDE include)
