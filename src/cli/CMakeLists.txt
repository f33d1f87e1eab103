find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json program_options)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp solve/*.cpp)
add_executable(gameframe ${sources})
set_target_properties(gameframe PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(gameframe PRIVATE ..)
target_link_libraries(gameframe PRIVATE gameframe::runtime Boost::json Boost::program_options)
embed_folder(gameframe starter_files ${PROJECT_SOURCE_DIR}/examples/starter)
