al2lp_library(Passes PUBLIC al2lpAnalysis al2lpBackend)
