al2lp_library(Analysis PUBLIC al2lpIR al2lpSolve)
