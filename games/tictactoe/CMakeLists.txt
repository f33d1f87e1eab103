gameframe_add_game(tictactoe SOURCES src/module.cpp src/notation.cpp INCLUDE include)
