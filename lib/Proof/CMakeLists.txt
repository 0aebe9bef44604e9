al2lp_library(Proof PUBLIC al2lpReplay)
