// The orders, scopes and results of atomic instructions.

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/IRBuilder.h"
#if LLVM_VERSION_MAJOR >= 15
#include "llvm/Transforms/Utils/LowerAtomic.h"
#endif

using namespace llvm;

extern "C" {

const char *genx_atomic_name(AtomicRMWInst *Update, size_t *Length) {
  StringRef Name = AtomicRMWInst::getOperationName(Update->getOperation());
  *Length = Name.size();
  return Name.data();
}

// The values of LLVMAtomicOrdering are those of AtomicOrdering.
AtomicOrdering genx_merged_order(Instruction *I) {
  if (auto *Exchange = dyn_cast<AtomicCmpXchgInst>(I))
    return Exchange->getMergedOrdering();
  return TypeSwitch<Instruction *, AtomicOrdering>(I).Case<LoadInst, StoreInst, AtomicRMWInst, FenceInst>(
      [](auto *Atomic) { return Atomic->getOrdering(); });
}

void genx_set_atomicity(Instruction *I, AtomicOrdering Order, const char *Name) {
  SyncScope::ID Scope = I->getContext().getOrInsertSyncScopeID(Name);
  TypeSwitch<Instruction *>(I)
      .Case<LoadInst, StoreInst, AtomicRMWInst>([&](auto *Access) {
        Access->setOrdering(Order);
        Access->setSyncScopeID(Scope);
      })
      .Case<AtomicCmpXchgInst>([&](auto *Exchange) {
        Exchange->setSuccessOrdering(Order);
        Exchange->setFailureOrdering(AtomicCmpXchgInst::getStrongestFailureOrdering(Order));
        Exchange->setSyncScopeID(Scope);
      });
}

bool genx_has_scope(Instruction *I, const char *Name) {
  return TypeSwitch<Instruction *, bool>(I).Case<LoadInst, StoreInst, AtomicRMWInst, AtomicCmpXchgInst, FenceInst>(
      [&](auto *Atomic) { return Atomic->getSyncScopeID() == I->getContext().getOrInsertSyncScopeID(Name); });
}

Value *genx_build_fence(IRBuilder<> *Builder, AtomicOrdering Order, const char *Scope) {
  return Builder->CreateFence(Order, Builder->getContext().getOrInsertSyncScopeID(Scope));
}

Value *genx_atomic_result(IRBuilder<> *Builder, AtomicRMWInst *Update, Value *Old) {
#if LLVM_VERSION_MAJOR >= 15
  return buildAtomicRMWValue(Update->getOperation(), *Builder, Old, Update->getValOperand());
#else
  Value *Operand = Update->getValOperand();
  switch (Update->getOperation()) {
  case AtomicRMWInst::Xchg: return Operand;
  case AtomicRMWInst::Add: return Builder->CreateAdd(Old, Operand);
  case AtomicRMWInst::Sub: return Builder->CreateSub(Old, Operand);
  case AtomicRMWInst::And: return Builder->CreateAnd(Old, Operand);
  case AtomicRMWInst::Nand: return Builder->CreateNot(Builder->CreateAnd(Old, Operand));
  case AtomicRMWInst::Or: return Builder->CreateOr(Old, Operand);
  case AtomicRMWInst::Xor: return Builder->CreateXor(Old, Operand);
  case AtomicRMWInst::Max: return Builder->CreateBinaryIntrinsic(Intrinsic::smax, Old, Operand);
  case AtomicRMWInst::Min: return Builder->CreateBinaryIntrinsic(Intrinsic::smin, Old, Operand);
  case AtomicRMWInst::UMax: return Builder->CreateBinaryIntrinsic(Intrinsic::umax, Old, Operand);
  case AtomicRMWInst::UMin: return Builder->CreateBinaryIntrinsic(Intrinsic::umin, Old, Operand);
  case AtomicRMWInst::FAdd: return Builder->CreateFAdd(Old, Operand);
  case AtomicRMWInst::FSub: return Builder->CreateFSub(Old, Operand);
  case AtomicRMWInst::BAD_BINOP: break;
  }
  llvm_unreachable("a valid atomicrmw");
#endif
}
}
