add_test_program(tictactoe LINK tictactoe_game)
