// LLVM's value tracking, alias analysis and loops, which the C API does not reach.

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/ScopedNoAliasAA.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Analysis/VectorUtils.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/Support/KnownBits.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace {

// An analysis manager of our own, since the library interface has none to lend.
struct Aliases {
  FunctionAnalysisManager Analyses;
  AAResults *Results;

  explicit Aliases(Function &F) {
    Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
    Analyses.registerPass([] { return TargetIRAnalysis(); });
    Analyses.registerPass([] { return TargetLibraryAnalysis(); });
    Analyses.registerPass([] { return AssumptionAnalysis(); });
    Analyses.registerPass([] { return DominatorTreeAnalysis(); });
    Analyses.registerPass([] { return BasicAA(); });
    Analyses.registerPass([] { return ScopedNoAliasAA(); });
    Analyses.registerPass([] { return TypeBasedAA(); });
    Analyses.registerPass([] {
      AAManager Manager;
      Manager.registerFunctionAnalysis<BasicAA>();
      Manager.registerFunctionAnalysis<ScopedNoAliasAA>();
      Manager.registerFunctionAnalysis<TypeBasedAA>();
      return Manager;
    });
    Results = &Analyses.getResult<AAManager>(F);
  }
};

MemoryLocation around(Value *Pointer, Instruction *Access) {
  return MemoryLocation::getBeforeOrAfter(Pointer, Access->getAAMetadata());
}

} // namespace

extern "C" {

bool genx_is_removable(Instruction *I) { return wouldInstructionBeTriviallyDead(I); }

bool genx_is_dereferenceable(Value *Pointer, Type *Loaded, Module *M) {
#if LLVM_VERSION_MAJOR >= 23
  // No kernel frees memory.
  return isDereferenceablePointer(Pointer, Loaded, M->getDataLayout(), true);
#else
  return isDereferenceablePointer(Pointer, Loaded, M->getDataLayout());
#endif
}

void genx_visit_loop_results(Function *F, void *Context, void (*Found)(void *, Instruction *)) {
  DominatorTree Dominators(*F);
  LoopInfo Loops(Dominators);
  // What may move behind its loop, and the bitcasts of results.
  SmallPtrSet<User *, 16> Sinking, Casts;
  for (BasicBlock *Block : post_order(F)) {
    Loop *Own = Loops.getLoopFor(Block);
    if (!Own)
      continue;
    auto Leaves = [&](User *U) { return !Own->contains(cast<Instruction>(U)) || Sinking.count(U); };
    for (Instruction &I : reverse(*Block)) {
      if (none_of(I.users(), [&](User *U) { return Leaves(U) || Casts.count(U); }))
        continue;
      Found(Context, &I);
      if (isa<BitCastInst>(I))
        Casts.insert(&I);
      if (!I.mayHaveSideEffects() && all_of(I.users(), Leaves))
        Sinking.insert(&I);
    }
  }
}

// Loops are numbered so that those inside one follow it. A header comes before the rest of its loop.
void genx_visit_loop_blocks(Function *F, void *Context, void (*Found)(void *, BasicBlock *, unsigned, unsigned)) {
  DominatorTree Dominators(*F);
  LoopInfo Loops(Dominators);
  DenseMap<Loop *, unsigned> Numbers;
  for (Loop *Each : Loops.getLoopsInPreorder())
    Numbers.insert({Each, Numbers.size()});
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(F))
    if (Loop *Own = Loops.getLoopFor(Block))
      Found(Context, Block, Numbers[Own], Numbers[Own->isOutermost() ? Own : Own->getParentLoop()]);
}

bool genx_works_by_lane(CallBase *Call) { return isTriviallyVectorizable(Call->getIntrinsicID()); }

void genx_known_bits(Value *V, Module *M, uint64_t *Zeros, uint64_t *Ones) {
  KnownBits Known = computeKnownBits(V, M->getDataLayout());
  *Zeros = Known.Zero.zextOrTrunc(64).getZExtValue();
  *Ones = Known.One.zextOrTrunc(64).getZExtValue();
}

unsigned genx_sign_bits(Value *V, Module *M) { return ComputeNumSignBits(V, M->getDataLayout()); }

bool genx_never_wraps(Value *V, bool Signed) {
  auto *Operation = dyn_cast<OverflowingBinaryOperator>(V);
  return Operation && (Signed ? Operation->hasNoSignedWrap() : Operation->hasNoUnsignedWrap());
}

unsigned genx_index_width(Module *M, unsigned Space) { return M->getDataLayout().getIndexSizeInBits(Space); }

// All ones for a type whose size is not fixed.
uint64_t genx_fixed_bytes(Module *M, Type *T) {
  TypeSize Size = M->getDataLayout().getTypeAllocSize(T);
  return Size.isScalable() ? UINT64_MAX : Size.getKnownMinValue();
}

bool genx_touches_memory(Instruction *I) { return I->mayReadOrWriteMemory(); }

bool genx_writes_memory(Instruction *I) { return I->mayWriteToMemory(); }

bool genx_is_plain_access(Instruction *I) {
  return isa<LoadInst, StoreInst>(I) && !I->isAtomic() && !I->isVolatile();
}

bool genx_is_convergent(CallBase *Call) { return Call->isConvergent(); }

bool genx_always_continues(Instruction *I) { return isGuaranteedToTransferExecutionToSuccessor(I); }

void genx_keep_shared_metadata(Instruction *To, Instruction *Other) {
  SmallVector<std::pair<unsigned, MDNode *>, 4> Attached;
  To->getAllMetadataOtherThanDebugLoc(Attached);
  for (auto &[Kind, Node] : Attached)
    if (Other->getMetadata(Kind) != Node)
      To->setMetadata(Kind, nullptr);
}

Aliases *genx_aliases_new(Function *F) { return new Aliases(*F); }

void genx_aliases_delete(Aliases *A) { delete A; }

bool genx_may_alias(Aliases *A, Value *First, Instruction *FirstAccess, Value *Second, Instruction *SecondAccess) {
  return !A->Results->isNoAlias(around(First, FirstAccess), around(Second, SecondAccess));
}
}
