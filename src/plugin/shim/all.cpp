// The shim is one translation unit, since nearly all of its compile time is LLVM's headers.

#include "aggregates.cpp"
#include "analysis.cpp"
#include "diagnostics.cpp"
#include "ir.cpp"
#include "kernels.cpp"
#include "passes.cpp"
#include "saved.cpp"
#include "surgery.cpp"
#include "spirv.cpp"
