# Its figures depend on the machine, so ctest leaves it to scripts/bench.
add_executable(korak_bench EXCLUDE_FROM_ALL
  box_bench.cpp code_bench.cpp contact_sheet.cpp examples_bench.cpp fluids_bench.cpp homework_bench.cpp limits_bench.cpp main.cpp mechanics_bench.cpp
  peers_bench.cpp sweep_bench.cpp window_bench.cpp yardstick.cpp)
target_link_libraries(korak_bench PRIVATE korak_ui korak_resources korak_test_support hwy::hwy TBB::tbb)
target_include_directories(korak_bench SYSTEM PRIVATE ${ODEINT_FOLDER})
find_package(box2d QUIET)
if(box2d_FOUND)
  target_sources(korak_bench PRIVATE sandbox_bench.cpp)
  target_link_libraries(korak_bench PRIVATE box2d::box2d)
endif()
target_precompile_headers(korak_bench REUSE_FROM korak_ui)
