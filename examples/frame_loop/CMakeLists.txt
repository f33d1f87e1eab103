cmake_minimum_required(VERSION 4.4)
project(frame_loop LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS tictactoe)
endif()

add_executable(frame_loop frame_loop.cpp)
target_link_libraries(frame_loop PRIVATE gameframe::tictactoe)
