find_package(Eigen3 3.4 CONFIG REQUIRED)

# Arithmetic, so it is optimised whatever the rest of the runtime is. Unoptimised, Eigen is a hundred times slower.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gameframe_train OBJECT ${sources})
target_compile_options(gameframe_train PRIVATE -O2)
target_include_directories(gameframe_train PRIVATE ..)
target_link_libraries(gameframe_train PRIVATE gameframe::core Eigen3::Eigen)
set_target_properties(gameframe_train PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD_BATCH_SIZE 0)
target_sources(gameframe_runtime PRIVATE $<TARGET_OBJECTS:gameframe_train>)
