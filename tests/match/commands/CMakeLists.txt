add_test_program(match_commands NEEDS gameframe flip_module tictactoe_module mastermind_module
    connect_four_module liars_dice_module)

find_program(MPIRUN mpirun)
if(MPIRUN)
    target_compile_definitions(match_commands_tests PRIVATE MPIRUN="${MPIRUN}")
else()
    message(STATUS "mpirun is not installed, so shards are tested without it")
endif()
target_compile_definitions(match_commands_tests PRIVATE FLIP_MODULE="$<TARGET_FILE:flip_module>")
