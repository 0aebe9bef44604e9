al2lp_library(Backend PUBLIC al2lpIR)
