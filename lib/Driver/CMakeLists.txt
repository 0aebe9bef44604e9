al2lp_library(Driver PUBLIC al2lpPasses)
