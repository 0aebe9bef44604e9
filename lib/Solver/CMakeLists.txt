al2lp_library(Solver PUBLIC al2lpBackend al2lpIR libclingo)
