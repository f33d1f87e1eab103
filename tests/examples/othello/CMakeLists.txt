add_test_program(othello LINK othello_game)
