add_test_program(released NEEDS gameframe modules)
