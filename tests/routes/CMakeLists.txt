add_test_program(routes LINK gameframe::runtime)
target_include_directories(routes_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
