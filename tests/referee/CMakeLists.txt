add_test_program(referee)
