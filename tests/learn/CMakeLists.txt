add_test_program(learn LINK gameframe::runtime tictactoe_game
    NEEDS gameframe tictactoe_module pig_module hearts_module twenty48_module nim_module)
target_include_directories(learn_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
