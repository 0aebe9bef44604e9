package:
  name: al2lp
  version: 0.1.0

source:
  path: ../..

build:
  script:
    - cmake -S . -B package-build -G Ninja ${CMAKE_ARGS} -DCMAKE_INSTALL_PREFIX="$PREFIX"
      -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_PREFIX_PATH="$PREFIX"
    - cmake --build package-build --target al2lp
    - cmake --install package-build

requirements:
  build:
    - antlr 4.13.1.*
    - cmake >=4.4
    - gxx >=16
    - ninja
  host:
    - antlr-cpp-runtime 4.13.1.*
    - bliss >=0.77
    - cli11 >=2.7
    - clingo >=5.8
    - fmt >=12.2
    - libabseil >=20260526
    - libhwy >=1.4
    - nlohmann_json >=3.12
  run:
    - antlr-cpp-runtime 4.13.1.*
    - bliss >=0.77
    # libclingo's interface changes between minor versions.
    - ${{ pin_compatible('clingo', lower_bound='x.x', upper_bound='x.x') }}

tests:
  - script:
      - al2lp --version

about:
  summary: Compiles the Functional Action Language and GDL to answer set programs
