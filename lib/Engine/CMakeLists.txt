al2lp_library(Engine PUBLIC al2lpSolver)
