# What building al2lp needs. tools/dev adds the test and lint tools when a command wants them.
name: al2lp
channels:
  - conda-forge
dependencies:
  - antlr=4.13.1
  - antlr-cpp-runtime=4.13.1
  - cli11
  - clingo=5.8
  - cmake
  - cxx-compiler
  - fmt
  - ninja
  - nlohmann_json
