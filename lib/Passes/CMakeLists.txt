al2lp_library(Passes PUBLIC al2lpEncoders)
