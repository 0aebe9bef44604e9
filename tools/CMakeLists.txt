add_subdirectory(al2lp)
