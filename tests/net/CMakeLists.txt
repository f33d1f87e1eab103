add_test_program(net LINK gameframe::runtime flip_game tictactoe_game liars_dice_game
                 NEEDS gameframe flip_module tictactoe_module liars_dice_module pig_module mastermind_module
                       nim_module chess_module)
target_include_directories(net_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)

# These drive whole programs under conditions that only the system can set up.
set(conditions outage)
if(NOT GAMEFRAME_SANITIZE) # the sanitizers need descriptors of their own
    list(APPEND conditions no_descriptors)
endif()
foreach(name IN LISTS conditions)
    add_test(NAME net_${name} COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/${name}.py $<TARGET_FILE:gameframe>)
    set_tests_properties(net_${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()
