al2lp_library(IR PUBLIC al2lpSupport PRIVATE al2lpIrGrammar al2lpSyntax)
