add_test_program(mcts)
