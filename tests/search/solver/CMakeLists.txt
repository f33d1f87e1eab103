add_test_program(solver)
