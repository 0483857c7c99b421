// Aliases, variables, intrinsics and atomic updates, as far as LLVM's C API lacks them in some supported version.

#include "llvm/ADT/TypeSwitch.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"
#if LLVM_VERSION_MAJOR >= 15
#include "llvm/Transforms/Utils/LowerAtomic.h"
#endif

using namespace llvm;

extern "C" {

Function *genx_aliased_function(GlobalAlias *Alias) {
  return dyn_cast<Function>(Alias->stripPointerCastsAndAliases());
}

Function *genx_copy_function(Function *F) {
  ValueToValueMapTy Map;
  return CloneFunction(F, Map);
}

void genx_dissolve_alias(GlobalAlias *Alias) {
  Alias->replaceAllUsesWith(Alias->getAliasee());
  Alias->eraseFromParent();
}

Constant *genx_constant_array(Constant **Elements, size_t Count) {
  return ConstantArray::get(ArrayType::get(Elements[0]->getType(), Count), ArrayRef<Constant *>(Elements, Count));
}

void genx_retype_global(GlobalVariable *Old, Type *Held, Constant *Content) {
  auto *New = new GlobalVariable(*Old->getParent(), Held, Old->isConstant(), Old->getLinkage(), Content, "", Old,
                                 Old->getThreadLocalMode(), Old->getAddressSpace());
  New->copyAttributesFrom(Old);
  New->copyMetadata(Old, 0);
  New->takeName(Old);
  Old->replaceAllUsesWith(ConstantExpr::getBitCast(New, Old->getType()));
  Old->eraseFromParent();
}

void genx_retype_alloca(AllocaInst *Old, Type *Held) {
  IRBuilder<> Builder(Old);
  AllocaInst *New = Builder.CreateAlloca(Held, Old->getType()->getAddressSpace(), Old->getArraySize());
  New->setAlignment(Old->getAlign());
  New->takeName(Old);
  Old->replaceAllUsesWith(Builder.CreateBitCast(New, Old->getType()));
  Old->eraseFromParent();
}

const char *genx_intrinsic_stem(unsigned Id, size_t *Length) {
  StringRef Name = Intrinsic::getBaseName(Id);
  *Length = Name.size();
  return Name.data();
}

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
