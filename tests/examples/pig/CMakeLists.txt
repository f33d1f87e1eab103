add_test_program(pig LINK pig_game)
