add_test_program(cli NEEDS gameframe play_game modules)
if(GAMEFRAME_SANITIZE)
    target_compile_definitions(cli_tests PRIVATE GAMEFRAME_SANITIZED)
endif()
