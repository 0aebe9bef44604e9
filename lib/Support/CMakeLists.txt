al2lp_library(Support PUBLIC fmt::fmt)
