al2lp_library(Driver PUBLIC al2lpFal al2lpGdl al2lpPasses)
