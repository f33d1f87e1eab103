add_test_program(net LINK gameframe::runtime flip_game tictactoe_game liars_dice_game
                 NEEDS gameframe flip_module tictactoe_module liars_dice_module pig_module mastermind_module)
target_include_directories(net_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
