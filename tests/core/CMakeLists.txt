add_test_program(core)
