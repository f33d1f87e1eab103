add_test_program(players LINK tictactoe_game flip_game)
