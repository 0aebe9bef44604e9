al2lp_library(Gdl PUBLIC al2lpIR PRIVATE al2lpAnalysis)
