// Every C++ program starts with these. compiler/preface.ts hides the names that it did not ask for.
#include <towers/streams.hpp>

#include <bits/stdc++.h>
#include <towers/call.hpp>
