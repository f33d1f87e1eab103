add_test_program(mcts)

if(GAMEFRAME_SANITIZE)
    target_compile_definitions(mcts_tests PRIVATE SANITIZED)
endif()
