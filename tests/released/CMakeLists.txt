add_test_program(released LINK Boost::json NEEDS gameframe modules)
