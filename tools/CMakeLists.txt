add_subdirectory(al2lp)
add_subdirectory(al2lp-opt)
add_subdirectory(Common)
add_subdirectory(packaging)
