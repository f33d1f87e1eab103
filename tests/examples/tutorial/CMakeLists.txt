add_test_program(tutorial)
