add_test_program(mcts LINK tictactoe_game)

if(GAMEFRAME_SANITIZE)
    target_compile_definitions(mcts_tests PRIVATE SANITIZED)
endif()
