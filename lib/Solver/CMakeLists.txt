al2lp_library(Solver PUBLIC al2lpIR libclingo Threads::Threads)
