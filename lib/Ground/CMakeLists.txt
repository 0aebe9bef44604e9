al2lp_library(Ground PUBLIC al2lpAnalysis al2lpBackend al2lpSolver
              PRIVATE al2lpSyntax al2lpTaskGrammar ${BLISS_LIBRARY})
