al2lp_library(Search PUBLIC al2lpProof al2lpReplay al2lpStateSpace)
