// What the lowering of views needs and LLVM's C API lacks.

#include "llvm/Analysis/InstructionSimplify.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

extern "C" {

Value *genx_extract_path(IRBuilder<> *B, Value *Whole, const unsigned *Path, size_t Length) {
  return B->CreateExtractValue(Whole, ArrayRef<unsigned>(Path, Length));
}

Value *genx_insert_path(IRBuilder<> *B, Value *Whole, Value *Part, const unsigned *Path, size_t Length) {
  return B->CreateInsertValue(Whole, Part, ArrayRef<unsigned>(Path, Length));
}

Value *genx_simplified(Instruction *I) {
  SimplifyQuery Query(I->getModule()->getDataLayout(), I);
#if LLVM_VERSION_MAJOR >= 15
  return simplifyInstruction(I, Query);
#else
  return SimplifyInstruction(I, Query);
#endif
}

Value *genx_invoke_to_call(InvokeInst *Invoke) { return changeToCall(Invoke); }

bool genx_has_operand_bundles(CallBase *Call) { return Call->hasOperandBundles(); }

Value *genx_masked_read(IRBuilder<> *B, Value *Address, unsigned Bytes, Value *Mask, Value *Old) {
  if (Address->getType()->isVectorTy())
    return B->CreateMaskedGather(Old->getType(), Address, Align(Bytes), Mask, Old);
  return B->CreateMaskedLoad(Old->getType(), Address, Align(Bytes), Mask, Old);
}

Value *genx_masked_write(IRBuilder<> *B, Value *Address, unsigned Bytes, Value *Mask, Value *Data) {
  if (Address->getType()->isVectorTy())
    return B->CreateMaskedScatter(Data, Address, Align(Bytes), Mask);
  return B->CreateMaskedStore(Data, Address, Align(Bytes), Mask);
}
}
