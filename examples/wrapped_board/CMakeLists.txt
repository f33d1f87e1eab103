cmake_minimum_required(VERSION 4.4)
project(wrapped_board LANGUAGES CXX)

if(NOT TARGET gameframe::core)
    find_package(gameframe REQUIRED COMPONENTS core)
endif()

add_executable(wrapped_board wrapped_board.cpp)
target_link_libraries(wrapped_board PRIVATE gameframe::core)
