#pragma once

/// A hash of the headers that modules and programs share. cmake/Layout.cmake writes this file.
#define GAMEFRAME_LAYOUT "8f362e3d80ca"
