// How large an integer can be, by LLVM's analyses of loops and of the branches that lead to a place.

#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/ScalarEvolution.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

namespace {

struct Ranges {
  PassBuilder Builder;
  FunctionAnalysisManager Analyses;
};

} // namespace

extern "C" {

Ranges *genx_ranges_new() {
  auto *New = new Ranges;
  New->Builder.registerFunctionAnalyses(New->Analyses);
  return New;
}

void genx_ranges_delete(Ranges *R) { delete R; }

int64_t genx_largest(Ranges *R, Value *V, Instruction *At) {
  Function &F = *At->getFunction();
  ScalarEvolution &Loops = R->Analyses.getResult<ScalarEvolutionAnalysis>(F);
  ConstantRange Guarded = R->Analyses.getResult<LazyValueAnalysis>(F).getConstantRange(V, At, false);
  return Guarded.intersectWith(Loops.getSignedRange(Loops.getSCEV(V))).getSignedMax().getSExtValue();
}
}
