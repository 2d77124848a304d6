# Only the headers: Boost.odeint is the independent integrator that the closed forms are checked against.
find_path(ODEINT_FOLDER boost/numeric/odeint.hpp REQUIRED)

korak_test(core_tests
  SOURCES box_scenarios_test.cpp box_test.cpp crowds_test.cpp closed_forms_test.cpp equations_test.cpp experiment.cpp
          data_table_test.cpp fluid_runs_test.cpp fluids_test.cpp gravity_test.cpp homework_test.cpp fair_marking_test.cpp
          inspector_test.cpp layers_test.cpp lesson_file_test.cpp
          main.cpp methods_test.cpp motions_test.cpp network_test.cpp
          numbers_test.cpp output_test.cpp rewind_test.cpp rigid_floor_test.cpp rigid_test.cpp scenario_test.cpp
          editing_test.cpp hard_equations_test.cpp reference_test.cpp release_test.cpp theory_test.cpp ticks_test.cpp
          catalog_test.cpp code_test.cpp fast_paths_test.cpp questions_test.cpp textbook_equations_test.cpp wave_test.cpp
          tunnel_and_fire_test.cpp sandbox_test.cpp random_scenes_test.cpp start_drag_test.cpp threads_test.cpp
  LIBRARIES korak_core korak_saving Eigen3::Eigen hwy::hwy TBB::tbb)
target_include_directories(core_tests SYSTEM PRIVATE ${ODEINT_FOLDER})
target_precompile_headers(core_tests PRIVATE experiment.h)
