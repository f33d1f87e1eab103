add_test_program(card_games LINK hearts_game goofspiel_game leduc_game twenty48_game gameframe::runtime)
