add_test_program(web LINK gameframe::runtime Boost::json flip_game liars_dice_game mastermind_game pig_game tictactoe_game)
