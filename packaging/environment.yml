# Installs from conda-forge what the [build] section of dependencies.txt installs from Debian.
name: greenline
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx
  - cmake
  - ninja
  - pkg-config
  - qt6-main
  - qt6-charts
  - libgl-devel
  - libboost-devel
  - cli11
  - expat
  - fast_float
  - fmt
  - freexl
  - icu
  - readstat
  - libzip
  - nettle
  - nlohmann_json
  - zlib
  - sqlite
  - gtest
  - gmock
  - benchmark
  - poppler
