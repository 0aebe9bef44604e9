# What building al2lp needs. tools/dev adds the test and lint tools when a command wants them.
name: al2lp
channels:
  - conda-forge
dependencies:
  - antlr=4.13.1
  - antlr-cpp-runtime=4.13.1
  - bliss>=0.77
  - cli11>=2.7
  - clingo>=5.8
  - cmake>=4.4
  - fmt>=12.2
  - gxx>=16
  - libabseil>=20260526
  - libhwy>=1.4
  - ninja
  - nlohmann_json>=3.12
