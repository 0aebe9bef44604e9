al2lp_library(Fal PUBLIC al2lpIR PRIVATE al2lpSyntax al2lpFalGrammar)
