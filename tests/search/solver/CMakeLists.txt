add_test_program(solver LINK gameframe::runtime)
