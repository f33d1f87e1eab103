add_test_program(web LINK gameframe::runtime SQLite3::SQLite3 flip_game liars_dice_game mastermind_game pig_game tictactoe_game)

# For scripts/test-browser, and built where the programs do not look.
add_library(plain_module MODULE EXCLUDE_FROM_ALL browser/plain.cpp)
target_link_libraries(plain_module PRIVATE gameframe::core)
set_target_properties(plain_module PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
