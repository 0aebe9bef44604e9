al2lp_library(Search PUBLIC al2lpProof)
