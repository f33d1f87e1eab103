add_test_program(embedding NEEDS frame_loop wrapped_board)
target_include_directories(embedding_tests PRIVATE ${PROJECT_SOURCE_DIR}/examples)

# The package test builds these as a user would. They are listed here so that the linter reads them.
add_library(starter_sources OBJECT EXCLUDE_FROM_ALL
    ${PROJECT_SOURCE_DIR}/examples/starter/module.cpp ${PROJECT_SOURCE_DIR}/examples/starter/test.cpp)
target_link_libraries(starter_sources PRIVATE gameframe::core)
