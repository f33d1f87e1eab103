add_test_program(cli LINK Boost::json NEEDS gameframe play_game modules)
