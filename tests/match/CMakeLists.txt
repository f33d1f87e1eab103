add_test_program(match LINK gameframe::runtime flip_game tictactoe_game pig_game mastermind_game)
