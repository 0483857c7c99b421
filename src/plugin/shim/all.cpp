// The shim is one translation unit, since nearly all of its compile time is LLVM's headers. A file
// may use the helpers of those before it.

#include "aggregates.cpp"
#include "analysis.cpp"
#include "atomics.cpp"
#include "diagnostics.cpp"
#include "functions.cpp"
#include "ir.cpp"
#include "passes.cpp"
#include "ranges.cpp"
#include "saved.cpp"
#include "variables.cpp"
#include "versions.cpp"
#include "types.cpp"
