// Plain functions win over the library's templates, so the usual output is neither compiled anew nor unoptimised.
#pragma once
#include <ostream>
#include <string>

_LIBCPP_BEGIN_NAMESPACE_STD
ostream &operator<<(ostream &, const char *);
ostream &operator<<(ostream &, char);
ostream &operator<<(ostream &, const string &);
template <> ostream &endl(ostream &);
_LIBCPP_END_NAMESPACE_STD
