# Installs the core, builds the example against it with find_package, and checks that Ralston's method has order 2.
function(run)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  set(output ${output} PARENT_SCOPE)
endfunction()

set(work ${BUILD}/tests/package)
file(REMOVE_RECURSE ${work})
run(${CMAKE_COMMAND} --install ${BUILD} --config ${CONFIG} --component dev --prefix ${work}/prefix)
file(GLOB_RECURSE headers RELATIVE ${work}/prefix/include ${work}/prefix/include/*)
if(NOT headers STREQUAL "korak/laboratory.h")
  message(FATAL_ERROR "Each installed header is a promise, and these are installed: ${headers}")
endif()
run(${CMAKE_COMMAND} -S ${SOURCE}/examples/own-method -B ${work}/build -G ${GENERATOR} -DCMAKE_BUILD_TYPE=${CONFIG}
  -DCMAKE_CXX_COMPILER=${COMPILER} -DCMAKE_CXX_FLAGS=${FLAGS} -DKorak_ROOT=${work}/prefix -DCMAKE_PREFIX_PATH=${PREFIXES}
  -DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${work}>)
run(${CMAKE_COMMAND} --build ${work}/build --config ${CONFIG})
run(${work}/own_method)
if(NOT output MATCHES "ralston,[^\n]*,(1\\.9[89]|2\\.0[01]|2\n)[0-9]*\n?$")
  message(FATAL_ERROR "The last order is not within 0.02 of 2:\n${output}")
endif()
