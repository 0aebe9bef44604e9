# What building al2lp needs. tools/dev adds the test and lint tools when a command wants them.
name: al2lp
channels:
  - conda-forge
dependencies:
  - antlr=4.13.1
  - antlr-cpp-runtime=4.13.1
  - bliss>=0.77
  - cli11>=2.6
  - clingo>=5.5
  - cmake>=3.25
  - cxx-compiler
  - fmt>=11
  - libabseil
  - libhwy>=1.2
  - ninja
  - nlohmann_json>=3.9.1
