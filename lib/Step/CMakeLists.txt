al2lp_library(Step PUBLIC al2lpAnalysis al2lpBackend al2lpSolver)
