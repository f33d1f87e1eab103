add_test_program(testing)
