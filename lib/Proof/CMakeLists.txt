al2lp_library(Proof PUBLIC al2lpEngine al2lpGround)
