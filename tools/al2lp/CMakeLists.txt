file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(al2lp ${sources})
target_compile_definitions(al2lp PRIVATE AL2LP_VERSION="${PROJECT_VERSION}")
target_link_libraries(al2lp PRIVATE al2lpSearch al2lpTool)
