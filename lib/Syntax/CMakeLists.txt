al2lp_library(Syntax PUBLIC al2lpSupport antlr4::runtime)
