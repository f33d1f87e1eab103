#pragma once

/// A hash of the headers that modules and programs share. cmake/Layout.cmake writes this file.
#define GAMEFRAME_LAYOUT "b3c51ae4f007"
