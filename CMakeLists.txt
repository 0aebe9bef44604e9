cmake_minimum_required(VERSION 4.4)
project(al2lp VERSION 0.1.0 LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "al2lp needs GCC 16 or later, and this is ${CMAKE_CXX_COMPILER_VERSION}")
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(AL2LP_WERROR "Treat compiler warnings as errors" OFF)
set(AL2LP_WARNINGS -Wall -Wextra -Wpedantic $<$<BOOL:${AL2LP_WERROR}>:-Werror>)

option(AL2LP_SANITIZE "Build with AddressSanitizer, UBSan and libFuzzer; needs Clang" OFF)
if(AL2LP_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS")
  add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined,fuzzer-no-link)
endif()

# conda's compiler searches its own prefix unasked, but clang-tidy and clangd must be told.
foreach(prefix IN LISTS CMAKE_PREFIX_PATH)
  list(REMOVE_ITEM CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES ${prefix}/include)
endforeach()

find_package(absl REQUIRED CONFIG)
find_package(CLI11 2.7 REQUIRED CONFIG)
find_package(Clingo 5.8 REQUIRED CONFIG)
find_package(fmt 12.2 REQUIRED CONFIG)
find_package(hwy 1.4 REQUIRED CONFIG)
find_package(nlohmann_json 3.12 REQUIRED CONFIG)
find_package(Threads REQUIRED)
find_library(BLISS_LIBRARY bliss REQUIRED)

# Abseil brings dozens of libraries, and to load them all would slow each start by a half.
if(LINUX)
  add_link_options(LINKER:--as-needed)
endif()

include(GNUInstallDirs)
# The installed program finds its libraries where the build found them.
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
function(al2lp_install_library target)
  install(TARGETS ${target} EXPORT al2lpTargets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/al2lp)
endfunction()

add_subdirectory(grammar)
add_subdirectory(lib)
add_subdirectory(tools)

enable_testing()
add_subdirectory(test)
