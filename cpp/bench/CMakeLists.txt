add_executable(springwater_bench bench.cpp)
target_include_directories(springwater_bench PRIVATE ../tests)
target_link_libraries(springwater_bench PRIVATE springwater::core springwater_warnings)
