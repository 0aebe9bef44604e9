# A project that uses the installed package.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

find_package(al2lp 0.1 REQUIRED)
add_executable(consumer Main.cpp)
target_link_libraries(consumer PRIVATE al2lp::al2lp)
