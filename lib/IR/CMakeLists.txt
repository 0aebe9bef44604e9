al2lp_library(IR PUBLIC al2lpSupport)
