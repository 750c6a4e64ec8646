/* Turbo C++ had no namespaces. */
#pragma once
#include <iostream>
using std::cerr, std::cin, std::cout, std::endl;
