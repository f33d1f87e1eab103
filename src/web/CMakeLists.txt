# The server and its page, as objects for gameframe_runtime.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(gameframe_web OBJECT ${sources})
embed_folder(gameframe_web page_files page)
target_link_libraries(gameframe_web PRIVATE gameframe::core Boost::json SQLite3::SQLite3)
set_target_properties(gameframe_web PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(http.cpp ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(gameframe_runtime PRIVATE $<TARGET_OBJECTS:gameframe_web>)
