# Defines al2lp::al2lp. Its libraries are static, so their dependencies must be found too.
include(CMakeFindDependencyMacro)
find_dependency(Clingo 5.5 CONFIG)
find_dependency(fmt 11 CONFIG)
find_dependency(nlohmann_json 3.9.1 CONFIG)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/AntlrRuntime.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/al2lpTargets.cmake)
