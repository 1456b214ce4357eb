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

# A build chooses its parts by what it links: cpp/src/builds names them.
file(GLOB shared CONFIGURE_DEPENDS cpp/src/base/*.cpp cpp/src/liquid/*.cpp cpp/src/pool/*.cpp cpp/src/tank/*.cpp)
foreach(file bodies/impact configure options simulation spray/spray water)
  list(APPEND shared ${PROJECT_SOURCE_DIR}/cpp/src/${file}.cpp)
endforeach()
set(lite ${PROJECT_SOURCE_DIR}/cpp/src/builds/lite.cpp ${PROJECT_SOURCE_DIR}/cpp/src/bodies/discs.cpp)
file(GLOB_RECURSE full CONFIGURE_DEPENDS cpp/src/*.cpp)
list(REMOVE_ITEM full ${shared} ${lite})
# Each build compiles the curve for itself: the full one for speed, the small one for size.
set(curve ${PROJECT_SOURCE_DIR}/cpp/src/pool/points.cpp)
list(REMOVE_ITEM shared ${curve})
list(APPEND full ${curve})
list(APPEND lite ${curve})

# No virtual function is public, so the linker sees every call, and drops those that a build never makes.
set(smallest -Oz -flto -fvisibility=hidden -fwhole-program-vtables -fvirtual-function-elimination)

function(springwater_library name)
  add_library(${name} ${ARGN})
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_include_directories(${name}
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cpp/include> $<INSTALL_INTERFACE:include>
    PRIVATE cpp/src)
  target_link_libraries(${name} PRIVATE $<BUILD_INTERFACE:springwater_warnings>)
  # A fused multiply-add rounds differently, and would end "the same bits everywhere".
  target_compile_options(${name} PRIVATE -ffp-contract=off -fno-math-errno -fno-exceptions)
  if(EMSCRIPTEN)
    target_compile_options(${name} PUBLIC -msimd128 PRIVATE -fno-rtti "$<$<CONFIG:MinSizeRel>:${smallest}>")
    # Most of the time of a build would go on reading these again for each file.
    target_precompile_headers(${name} PRIVATE <algorithm> <array> <cmath> <memory> <numbers> <optional> <span>)
  else()
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
endfunction()

springwater_library(springwater_shared OBJECT ${shared})
springwater_library(springwater_core STATIC ${full} $<TARGET_OBJECTS:springwater_shared>)
add_library(springwater::core ALIAS springwater_core)
set_target_properties(springwater_core PROPERTIES EXPORT_NAME core)

if(EMSCRIPTEN)
  # The modules are built for size, but for the loops where a frame's time goes.
  set_source_files_properties(cpp/src/flow/kernel.cpp
    cpp/src/tiles/cave.cpp cpp/src/tiles/hydraulics.cpp cpp/src/tiles/lake.cpp cpp/src/tiles/network.cpp
    cpp/src/tiles/places.cpp cpp/src/tiles/ripples.cpp cpp/src/tiles/slump.cpp cpp/src/tiles/surface.cpp
    cpp/src/tiles/tile_liquid.cpp cpp/src/tiles/tile_rock.cpp
    PROPERTIES COMPILE_OPTIONS -O3 SKIP_PRECOMPILE_HEADERS ON)
  set_source_files_properties(
    cpp/src/bodies/immersion.cpp cpp/src/flow/shore.cpp cpp/src/pool/displacement.cpp cpp/src/pool/queries.cpp
    cpp/src/tank/chain.cpp cpp/src/tank/columns.cpp cpp/src/tank/springs.cpp
    PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)
  set_source_files_properties(${curve} PROPERTIES
    COMPILE_OPTIONS $<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,springwater_lite>,-Os,-O3> SKIP_PRECOMPILE_HEADERS ON)
  if(PROJECT_IS_TOP_LEVEL)
    springwater_library(springwater_lite STATIC ${lite} $<TARGET_OBJECTS:springwater_shared>)
    add_subdirectory(cpp/bindings)
  endif()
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
