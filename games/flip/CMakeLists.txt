gameframe_add_game(flip SOURCES src/board.cpp src/module.cpp src/notation.cpp src/rules.cpp INCLUDE include)
