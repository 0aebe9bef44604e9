al2lp_library(Encoders PUBLIC al2lpGround)
