#pragma once

/// A hash of the headers that modules and programs share. cmake/Layout.cmake writes this file.
#define GAMEFRAME_LAYOUT "d3b3d737d77a"
