// What a module built against another gameframe exports.

#include <cstdlib>

extern "C" [[gnu::visibility("default")]] const char gameframe_abi[] = "gameframe 0.0.1";
extern "C" [[gnu::visibility("default")]] void gameframe_register() { std::abort(); }
