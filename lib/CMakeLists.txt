# Makes the current folder the library al2lpNAME. The arguments go to target_link_libraries.
function(al2lp_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(al2lp${name} STATIC ${sources})
  target_include_directories(al2lp${name} PUBLIC ${PROJECT_SOURCE_DIR}/lib)
  target_compile_options(al2lp${name} PRIVATE ${AL2LP_WARNINGS})
  target_link_libraries(al2lp${name} ${ARGN})
endfunction()

file(GLOB libraries CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(library IN LISTS libraries)
  cmake_path(GET library PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
