cmake_minimum_required(VERSION 4.4)
project(connect_four LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

gameframe_add_game(connect_four SOURCES board.cpp connect_four.cpp INCLUDE include)
