add_library(al2lpTool STATIC Stats.cpp Tool.cpp)
target_include_directories(al2lpTool PUBLIC ..)
target_compile_options(al2lpTool PUBLIC ${AL2LP_WARNINGS})
target_link_libraries(al2lpTool PUBLIC al2lpDriver CLI11::CLI11)
