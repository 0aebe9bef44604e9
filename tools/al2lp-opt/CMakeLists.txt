add_executable(al2lp-opt Main.cpp)
target_link_libraries(al2lp-opt PRIVATE al2lpProof al2lpTool)
