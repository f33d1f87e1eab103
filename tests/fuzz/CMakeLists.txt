# Every build runs the targets on their seeds, so that they cannot rot. The fuzz preset also links each to libFuzzer.
set(targets configuration guest model notation options positions records strategy ugi)

list(TRANSFORM targets APPEND .cpp OUTPUT_VARIABLE sources)
add_library(fuzz_targets STATIC EXCLUDE_FROM_ALL support.cpp ${sources}
    ${PROJECT_SOURCE_DIR}/src/cli/answer_key.cpp ${PROJECT_SOURCE_DIR}/src/cli/position_reader.cpp)
set_target_properties(fuzz_targets PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(fuzz_targets PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(fuzz_targets PUBLIC gameframe::runtime PRIVATE
    chess_game connect_four_game flip_game hex_game leduc_game liars_dice_game mastermind_game nim_game othello_game pig_game
    three_mens_morris_game tictactoe_game)

add_test_program(fuzz LINK fuzz_targets)

if(GAMEFRAME_SANITIZE MATCHES fuzzer)
    foreach(target IN LISTS targets)
        add_executable(fuzz_${target} EXCLUDE_FROM_ALL entry.cpp)
        target_compile_definitions(fuzz_${target} PRIVATE FUZZ_TARGET=${target})
        target_link_libraries(fuzz_${target} PRIVATE fuzz_targets)
        target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
    endforeach()
endif()
