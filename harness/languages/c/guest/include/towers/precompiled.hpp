// Every C++ program starts with these. compiler/preface.ts hides the names that it did not ask for.
#include <towers/streams.hpp>

#include <bits/stdc++.h>
#include <towers/call.hpp>

// Clocks and durations stand in for all of <chrono>, whose calendars would take seconds to compile.
#define _LIBCPP_CHRONO
#include <__chrono/duration.h>
#include <__chrono/high_resolution_clock.h>
#include <__chrono/steady_clock.h>
#include <__chrono/system_clock.h>
#include <__chrono/time_point.h>
#include <__thread/this_thread.h>

// Contest programs use this helper of g++'s library.
namespace std {
template <class Number> Number __gcd(Number a, Number b) { return gcd(a, b); }
}
