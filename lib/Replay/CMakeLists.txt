al2lp_library(Replay PUBLIC al2lpDriver al2lpPlan)
