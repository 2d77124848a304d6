# Only the headers: Boost.odeint is the independent integrator that the closed forms are checked against.
find_package(Boost REQUIRED CONFIG)

korak_test(core_tests
  SOURCES closed_forms_test.cpp equations_test.cpp experiment.cpp inspector_test.cpp layers_test.cpp main.cpp
          mechanics_test.cpp methods_test.cpp motions_test.cpp numbers_test.cpp output_test.cpp rewind_test.cpp
          scenario_test.cpp theory_test.cpp ticks_test.cpp
  LIBRARIES korak_core Boost::headers)
