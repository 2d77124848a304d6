cmake_minimum_required(VERSION 3.25)
project(OwnMethod LANGUAGES CXX)

find_package(Korak REQUIRED)
add_executable(own_method main.cpp)
target_link_libraries(own_method PRIVATE Korak::core)
