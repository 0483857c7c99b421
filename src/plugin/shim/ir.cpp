// IR operations that LLVM's C API lacks in at least one supported version.

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/IR/CFG.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"

using namespace llvm;

extern "C" {

// The next four are hot, and each would take several calls of the C API.

Value *genx_operand(Value *Of, size_t Index) {
  auto *U = dyn_cast<User>(Of);
  return U && Index < U->getNumOperands() ? U->getOperand(Index) : nullptr;
}

Function *genx_callee(Value *Of) {
  auto *Call = dyn_cast<CallBase>(Of);
  return Call ? dyn_cast<Function>(Call->getCalledOperand()) : nullptr;
}

Value *genx_call(IRBuilder<> *Builder, Function *Callee, Value **Arguments, size_t Count) {
  CallInst *Call = CallInst::Create(Callee, ArrayRef<Value *>(Arguments, Count));
  Call->setCallingConv(Callee->getCallingConv());
  return Builder->Insert(Call);
}

// Visits the direct calls, with their callees, and what takes vectors and aggregates apart.
void genx_visit_structure(Function *F, void *State, void (*Visit)(void *, Value *, Function *)) {
  for (BasicBlock &Block : *F)
    for (Instruction &I : Block) {
      if (auto *Call = dyn_cast<CallBase>(&I)) {
        if (auto *Callee = dyn_cast<Function>(Call->getCalledOperand()))
          Visit(State, &I, Callee);
      } else if (isa<ShuffleVectorInst, InsertElementInst, ExtractElementInst, InsertValueInst,
                     ExtractValueInst>(I)) {
        Visit(State, &I, nullptr);
      } else if (isa<LoadInst, StoreInst>(I) && isa<FixedVectorType>(getLoadStoreType(&I))) {
        Visit(State, &I, nullptr);
      }
    }
}

void genx_visit_blocks_in_order(Function *F, void *Context, void (*Found)(void *, BasicBlock *)) {
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(F))
    Found(Context, Block);
}

Value *genx_shuffle(IRBuilder<> *Builder, Value *First, Value *Second, const int *Mask, size_t Count) {
  return Builder->CreateShuffleVector(First, Second, ArrayRef<int>(Mask, Count));
}

// All that erasing does to the module, while the instruction stays allocated.
void genx_unlink(Instruction *I) {
  ValueAsMetadata::handleDeletion(I);
  I->dropAllReferences();
  I->removeFromParent();
}

void genx_free_unlinked(Instruction *I) { I->deleteValue(); }

bool genx_comes_before(Instruction *First, Instruction *Second) { return First->comesBefore(Second); }

bool genx_is_same_operation(Instruction *One, Instruction *Other) { return One->isSameOperationAs(Other); }

void genx_take_name(Value *To, Value *From) { To->takeName(From); }

Constant *genx_aggregate_element(Constant *Aggregate, unsigned Index) {
  return Aggregate->getAggregateElement(Index);
}

const int *genx_shuffle_mask(ShuffleVectorInst *Shuffle) { return Shuffle->getShuffleMask().data(); }

void genx_move_before(Instruction *I, Instruction *Other) {
  I->moveBefore(*Other->getParent(), Other->getIterator());
}

void genx_drop_metadata(Instruction *I) { I->dropUnknownNonDebugMetadata(); }

Value *genx_clone_as(IRBuilder<> *B, Instruction *Model, Type *Result, Value **Operands, size_t Count) {
  Instruction *Clone = Model->clone();
  Clone->mutateType(Result);
  for (size_t At = 0; At < Count; ++At)
    Clone->setOperand(At, Operands[At]);
  return B->Insert(Clone);
}

void genx_copy_flags(Value *To, Value *From) {
  if (auto *I = dyn_cast<Instruction>(To))
    I->copyIRFlags(From);
}

void genx_drop_poison_flags(Instruction *I) { I->dropPoisonGeneratingFlags(); }

BasicBlock *genx_split_block(Instruction *First) { return First->getParent()->splitBasicBlock(First); }

// What describes the result does not hold for a piece, whose padding lanes are undefined.
void genx_copy_access_metadata(Instruction *To, Instruction *From) {
  if (!From->hasMetadataOtherThanDebugLoc())
    return;
  To->copyMetadata(*From);
  for (unsigned Kind : {LLVMContext::MD_range, LLVMContext::MD_noundef, LLVMContext::MD_fpmath})
    To->setMetadata(Kind, nullptr);
}

bool genx_has_metadata(Function *F, const char *Kind, size_t Length) {
  return F->getMetadata(StringRef(Kind, Length));
}

bool genx_variable_has_attribute(GlobalVariable *G, const char *Key, size_t Length) {
  return G->hasAttribute(StringRef(Key, Length));
}

Instruction *genx_unfold(ConstantExpr *C) { return C->getAsInstruction(); }

unsigned genx_promises(Value *V) {
  if (auto *Float = dyn_cast<FPMathOperator>(V)) {
    unsigned Bits = 0;
    for (bool Flag : {Float->hasNoNaNs(), Float->hasNoInfs(), Float->hasNoSignedZeros(), Float->hasAllowReassoc(),
                      Float->hasAllowReciprocal(), Float->hasAllowContract(), Float->hasApproxFunc()})
      Bits = 2 * Bits + Flag;
    return Bits;
  }
  return isa<ZExtInst, ICmpInst>(V) ? V->getRawSubclassOptionalData() : 0;
}

bool genx_takes_fast_math(Instruction *I) { return isa<FPMathOperator>(I); }

// The bits are those of genx_promises.
void genx_set_fast_math(Instruction *I, unsigned Bits) {
  I->setHasNoNaNs(Bits & 64);
  I->setHasNoInfs(Bits & 32);
  I->setHasNoSignedZeros(Bits & 16);
  I->setHasAllowReassoc(Bits & 8);
  I->setHasAllowReciprocal(Bits & 4);
  I->setHasAllowContract(Bits & 2);
  I->setHasApproxFunc(Bits & 1);
}

float genx_float_accuracy(Instruction *I) { return cast<FPMathOperator>(I)->getFPAccuracy(); }

void genx_visit_packed_bits(Function *F, void *State, void (*Visit)(void *, Value *)) {
  auto IsOdd = [](Type *T) {
    auto *Integer = dyn_cast<IntegerType>(T->getScalarType());
    return Integer && !is_contained(ArrayRef<unsigned>({1, 8, 16, 32, 64}), Integer->getBitWidth());
  };
  const Intrinsic::ID Counts[] = {Intrinsic::cttz, Intrinsic::ctlz, Intrinsic::bitreverse};
  auto IsMask = [](Type *T) { return T->isVectorTy() && T->isIntOrIntVectorTy(1); };
  for (BasicBlock &Block : *F)
    for (Instruction &I : Block) {
      bool Found = IsOdd(I.getType()) || any_of(I.operands(), [&](Value *V) { return IsOdd(V->getType()); });
      if (isa<BitCastInst, LoadInst, StoreInst>(I))
        Found |= IsMask(I.getType()) || IsMask(I.getOperand(0)->getType());
      else if (I.getOpcode() == Instruction::SDiv || I.getOpcode() == Instruction::SRem)
        Found |= I.getType()->isIntOrIntVectorTy(8);
      else if (auto *Call = dyn_cast<IntrinsicInst>(&I))
        Found |= is_contained(Counts, Call->getIntrinsicID());
      else if (auto *Alloca = dyn_cast<AllocaInst>(&I))
        Found |= IsOdd(Alloca->getAllocatedType());
      else if (auto *Step = dyn_cast<GetElementPtrInst>(&I))
        Found |= IsOdd(Step->getSourceElementType());
      if (Found)
        Visit(State, &I);
    }
}

void genx_rewrite_switch(SwitchInst *Switch, Value *Condition, unsigned Factor) {
  Switch->setCondition(Condition);
  unsigned Bits = Condition->getType()->getIntegerBitWidth();
  for (auto Case : Switch->cases())
    Case.setValue(ConstantInt::get(Switch->getContext(), Case.getCaseValue()->getValue().zextOrTrunc(Bits) * Factor));
}

void genx_set_effects(Function *F, bool Reads, bool Writes) {
  F->setDoesNotThrow();
  F->setWillReturn();
  if (!Reads && !Writes)
    F->setDoesNotAccessMemory();
  else if (!Writes)
    F->setOnlyReadsMemory();
}
}
