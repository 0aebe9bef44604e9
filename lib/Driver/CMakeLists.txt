al2lp_library(Driver PUBLIC al2lpGdl al2lpPasses)
