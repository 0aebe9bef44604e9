add_executable(al2lp-opt Main.cpp RunSearch.cpp)
target_link_libraries(al2lp-opt PRIVATE al2lpSearch al2lpTool nlohmann_json::nlohmann_json)
target_precompile_headers(al2lp-opt REUSE_FROM al2lpSupport)
