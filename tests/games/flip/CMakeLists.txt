add_test_program(flip LINK flip_game)
