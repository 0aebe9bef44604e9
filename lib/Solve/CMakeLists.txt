al2lp_library(Solve PUBLIC al2lpIR libclingo Threads::Threads)
