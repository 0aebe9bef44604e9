al2lp_library(Analysis PUBLIC al2lpIR)
