find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json program_options)

add_executable(mastermind every_secret.cpp main.cpp one_game.cpp)
target_link_libraries(mastermind PRIVATE mastermind_game Boost::json Boost::program_options)
# The work is all in the library, so a lighter optimisation saves build time and costs no speed.
target_compile_options(mastermind PRIVATE $<$<CONFIG:Release>:-O1>)
