find_program(ANTLR4_EXECUTABLE antlr4 REQUIRED)
include(AntlrRuntime.cmake)

# Each grammar NAME.g4 becomes the library al2lpNAMEGrammar, in the namespace al2lp::grammar.
file(GLOB grammars CONFIGURE_DEPENDS *.g4)
foreach(grammar IN LISTS grammars)
  cmake_path(GET grammar STEM name)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
  set(sources ${folder}/${name}Lexer.cpp ${folder}/${name}Parser.cpp)
  add_custom_command(
    OUTPUT ${sources} ${folder}/${name}Lexer.h ${folder}/${name}Parser.h
    COMMAND ${ANTLR4_EXECUTABLE} -Dlanguage=Cpp -Werror -no-listener -package al2lp::grammar
            -o ${folder} ${name}.g4
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    DEPENDS ${grammar}
    COMMENT "Generating the ${name} parser")
  add_library(al2lp${name}Grammar STATIC ${sources})
  target_include_directories(al2lp${name}Grammar SYSTEM PUBLIC $<BUILD_INTERFACE:${folder}>)
  target_link_libraries(al2lp${name}Grammar PUBLIC antlr4::runtime)
  al2lp_install_library(al2lp${name}Grammar)
endforeach()
