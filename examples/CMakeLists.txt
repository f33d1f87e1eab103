# starter/ and tutorial/ are not here: the first is what `gameframe new` writes, and the second builds on it.
foreach(example nim connect_four othello pig liars_dice chess hex three_mens_morris hearts goofspiel twenty48
                leduc play_game mastermind frame_loop wrapped_board)
    add_subdirectory(${example})
endforeach()

get_property(modules GLOBAL PROPERTY GAMEFRAME_GAME_NAMES)
list(TRANSFORM modules APPEND _module)
add_custom_target(modules DEPENDS ${modules})
