# Defines antlr4::runtime, as its packages ship no CMake configuration.
if(TARGET antlr4::runtime)
  return()
endif()
find_library(ANTLR4_LIBRARY antlr4-runtime REQUIRED)
find_path(ANTLR4_INCLUDE_DIR antlr4-runtime.h PATH_SUFFIXES antlr4-runtime REQUIRED)
add_library(antlr4::runtime UNKNOWN IMPORTED GLOBAL)
set_target_properties(antlr4::runtime PROPERTIES
  IMPORTED_LOCATION ${ANTLR4_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${ANTLR4_INCLUDE_DIR})
