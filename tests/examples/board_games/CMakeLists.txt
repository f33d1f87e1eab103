add_test_program(board_games LINK chess_game hex_game three_mens_morris_game Boost::json NEEDS gameframe chess_module)
