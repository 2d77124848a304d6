korak_test(worker_tests
  SOURCES worker_test.cpp
  LIBRARIES korak_core korak_worker)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
  target_sources(worker_tests PRIVATE plain_threads.cpp)
else()
  # It is still compiled, and linted.
  add_library(korak_plain_threads OBJECT plain_threads.cpp)
  target_link_libraries(korak_plain_threads PRIVATE korak_options)
endif()
