cmake_minimum_required(VERSION 3.21)
project(springwater VERSION 0.2.0 LANGUAGES CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(SPRINGWATER_TESTS "Build the GoogleTest suite" OFF)
option(SPRINGWATER_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SPRINGWATER_BENCH "Build the native side of the benchmark" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()
if(SPRINGWATER_SANITIZE)
  add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

add_library(springwater_warnings INTERFACE)
target_compile_options(springwater_warnings INTERFACE -Wall -Wextra -Wshadow)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/src/*.cpp)
add_library(springwater_core STATIC ${sources})
add_library(springwater::core ALIAS springwater_core)
set_target_properties(springwater_core PROPERTIES EXPORT_NAME core)
target_compile_features(springwater_core PUBLIC cxx_std_20)
target_include_directories(springwater_core
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include> $<INSTALL_INTERFACE:include>
  PRIVATE cpp/src)
target_link_libraries(springwater_core PRIVATE $<BUILD_INTERFACE:springwater_warnings>)
# A fused multiply-add rounds differently, and would end "the same bits everywhere".
target_compile_options(springwater_core PRIVATE -ffp-contract=off -fno-math-errno -fno-exceptions)

if(EMSCRIPTEN)
  # The linker sees every virtual call, and drops the functions that a module never calls.
  set(smallest -Oz -flto -fvisibility=hidden -fwhole-program-vtables -fvirtual-function-elimination)
  target_compile_options(springwater_core PUBLIC -msimd128 PRIVATE -fno-rtti "$<$<CONFIG:MinSizeRel>:${smallest}>")
  # Most of the time of a build would go on reading these again for each file.
  target_precompile_headers(springwater_core PRIVATE <algorithm> <array> <cmath> <memory> <numbers> <optional> <span>)
  # The modules are built for size, but for the loops where a frame's time goes.
  set_source_files_properties(cpp/src/pool/points.cpp cpp/src/pool/flow/kernel.cpp
    cpp/src/map/cave.cpp cpp/src/map/hydraulics.cpp cpp/src/map/lake.cpp cpp/src/map/network.cpp
    cpp/src/map/places.cpp cpp/src/map/ripples.cpp cpp/src/map/slump.cpp cpp/src/map/surface.cpp
    cpp/src/map/map_liquid.cpp cpp/src/map/pouring.cpp
    cpp/src/map/band_matrix.cpp cpp/src/map/gap.cpp cpp/src/map/layer_flow.cpp cpp/src/map/strata.cpp
    cpp/src/map/transport.cpp cpp/src/map/fronts.cpp cpp/src/pool/flow/slump.cpp cpp/src/pool/flow/breakers.cpp
    PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
  set_source_files_properties(
    cpp/src/liquid/substances.cpp cpp/src/spray/streams.cpp cpp/src/spray/spray.cpp cpp/src/spray/bubbles.cpp
    cpp/src/map/boundaries.cpp cpp/src/map/touching.cpp
    cpp/src/map/casting.cpp cpp/src/map/clipper.cpp cpp/src/map/columns.cpp cpp/src/map/faces.cpp
    cpp/src/map/grates.cpp cpp/src/map/map_ground.cpp cpp/src/vessel/interior.cpp cpp/src/vessel/slosh.cpp
    cpp/src/bodies/immersion.cpp cpp/src/pool/flow/shore.cpp cpp/src/pool/displacement.cpp cpp/src/pool/queries.cpp
    cpp/src/pool/tank/chain.cpp cpp/src/pool/tank/columns.cpp cpp/src/pool/tank/springs.cpp
    PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(cpp/bindings)
  endif()
else()
  set_target_properties(springwater_core PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()

if(SPRINGWATER_TESTS)
  enable_testing()
  add_subdirectory(cpp/tests)
endif()
if(SPRINGWATER_BENCH)
  add_subdirectory(cpp/bench)
endif()

include(GNUInstallDirs)
install(TARGETS springwater_core EXPORT springwater)
install(DIRECTORY cpp/include/ DESTINATION include)
install(EXPORT springwater NAMESPACE springwater:: FILE springwater-config.cmake
  DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/springwater)
