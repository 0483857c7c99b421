// Whole-function edits for spirv-lower, which exists from LLVM 22 on.

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22

#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ReplaceConstant.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace {

// Parameter i takes the attributes of old parameter Origins[i], or none if that is negative.
AttributeList moveAttributes(LLVMContext &Context, AttributeList Old, ArrayRef<int> Origins,
                             bool SameResult) {
  SmallVector<AttributeSet> Parameters;
  for (int Origin : Origins)
    Parameters.push_back(Origin < 0 ? AttributeSet()
                                    : Old.getParamAttrs(Origin).removeAttribute(
                                          Context, Attribute::Returned));
  return AttributeList::get(Context, Old.getFnAttrs(),
                            SameResult ? Old.getRetAttrs() : AttributeSet(), Parameters);
}

void moveBody(Function *To, Function *From) {
  for (BasicBlock &Block : *To)
    Block.dropAllReferences();
  To->erase(To->begin(), To->end());
  To->splice(To->begin(), From);
}

// The Element that lies Offset bytes into a constant, within one member. Padding is undefined.
Constant *read(Constant *From, Type *Element, APInt Offset, const DataLayout &Layout) {
  for (Type *Outer = From->getType(); Outer->isAggregateType();)
    if (auto Index = Layout.getGEPIndexForOffset(Outer, Offset);
        !Index || !(From = From->getAggregateElement(Index->getZExtValue())))
      return UndefValue::get(Element);
  // LLVM's folder reads whole bytes only.
  if (Type *Own = From->getType(); Own->getScalarSizeInBits() % 8 != 0) {
    auto *Bits = IntegerType::get(Own->getContext(), Layout.getTypeSizeInBits(Own));
    From = ConstantFoldCastOperand(Instruction::BitCast, From, Bits, Layout);
    From = ConstantFoldIntegerCast(From, Bits->getWithNewBitWidth(Layout.getTypeStoreSizeInBits(Own)),
                                   false, Layout);
  }
  Constant *Found = ConstantFoldLoadFromConst(From, Element, Offset, Layout);
  return Found ? Found : UndefValue::get(Element);
}

bool holdsAddress(Value *V) { return isa<ConstantExpr, GlobalValue>(V); }

} // namespace

extern "C" {

// LLVMRunPassesOnFunction would skip an optnone function.
void genx_run_passes(Function *F, const char *Pipeline) {
  PassBuilder PB;
  FunctionAnalysisManager Analyses;
  ModuleAnalysisManager Outer;
  PB.registerFunctionAnalyses(Analyses);
  Analyses.registerPass([&] { return ModuleAnalysisManagerFunctionProxy(Outer); });
  FunctionPassManager Passes;
  cantFail(PB.parsePassPipeline(Passes, Pipeline));
  Passes.run(*F, Analyses);
}

void genx_visit_blocks_in_order(Function *F, void *Context, void (*Found)(void *, BasicBlock *)) {
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(F))
    Found(Context, Block);
}

void genx_move_before(Instruction *I, Instruction *Other) { I->moveBefore(Other->getIterator()); }

void genx_drop_metadata(Instruction *I) { I->dropUnknownNonDebugMetadata(); }

void genx_expand_constants(Function *F) {
  SetVector<Constant *> Found;
  do {
    Found.clear();
    for (Instruction &I : instructions(F))
      for (Value *Operand : I.operands())
        if (isa<ConstantExpr>(Operand) ||
            (isa<ConstantVector>(Operand) && any_of(cast<User>(Operand)->operands(), holdsAddress)))
          Found.insert(cast<Constant>(Operand));
  } while (convertUsersOfConstantsToInstructions(Found.getArrayRef(), F, false, true));
}

Function *genx_copy_body(Function *F) {
  Function *Copy = Function::Create(F->getFunctionType(), F->getLinkage(), "", F->getParent());
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Blocks;
  for (auto [Old, New] : zip(F->args(), Copy->args()))
    Map[&Old] = &New;
  for (BasicBlock &Block : *F)
    Map[&Block] = Blocks.emplace_back(CloneBasicBlock(&Block, Map, "", Copy));
  remapInstructionsInBlocks(Blocks, Map);
  return Copy;
}

void genx_restore_body(Function *F, Function *Copy) {
  moveBody(F, Copy);
  for (auto [Own, Copied] : zip(F->args(), Copy->args()))
    Copied.replaceAllUsesWith(&Own);
}

bool genx_inline_call(CallBase *Call, void *Context, void (*Found)(void *, CallBase *)) {
  InlineFunctionInfo Info;
  if (!InlineFunction(*Call, Info, false, nullptr, false).isSuccess())
    return false;
  for (CallBase *Inner : Info.InlinedCallSites)
    Found(Context, Inner);
  return true;
}

Function *genx_with_signature(Function *Old, FunctionType *Type, const int *Origins) {
  Function *New = Function::Create(Type, Old->getLinkage(), Old->getAddressSpace());
  Old->getParent()->getFunctionList().insert(Old->getIterator(), New);
  New->copyAttributesFrom(Old);
  New->setAttributes(moveAttributes(Old->getContext(), Old->getAttributes(),
                                    {Origins, Type->getNumParams()},
                                    Type->getReturnType() == Old->getReturnType()));
  New->takeName(Old);
  for (Argument &Parameter : New->args())
    if (int Origin = Origins[Parameter.getArgNo()]; Origin >= 0)
      Parameter.takeName(Old->getArg(Origin));
  New->copyMetadata(Old, 0);
  // These list the old parameters.
  SmallVector<StringRef> Kinds;
  Old->getContext().getMDKindNames(Kinds);
  New->eraseMetadataIf([&](unsigned Kind, MDNode *) { return Kinds[Kind].starts_with("kernel_arg_"); });
  moveBody(New, Old);
  Old->replaceAllUsesWith(New);
  return New;
}

void genx_copy_call_style(CallInst *To, CallInst *From, const int *Origins) {
  To->setCallingConv(From->getCallingConv());
  To->setAttributes(moveAttributes(To->getContext(), From->getAttributes(),
                                   {Origins, To->arg_size()}, To->getType() == From->getType()));
}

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

bool genx_allows_reassociation(Instruction *I) { return isa<FPMathOperator>(I) && I->hasAllowReassoc(); }

bool genx_is_dereferenceable(Value *Pointer, Type *Loaded, Module *M) {
  return isDereferenceablePointer(Pointer, Loaded, M->getDataLayout());
}

void genx_retype_variable(Value *Variable, ArrayType *Flat) {
  if (auto *Alloca = dyn_cast<AllocaInst>(Variable))
    return Alloca->setAllocatedType(Flat);
  auto *Global = cast<GlobalVariable>(Variable);
  const DataLayout &Layout = Global->getDataLayout();
  Type *Element = Flat->getElementType();
  SmallVector<Constant *> Elements;
  for (uint64_t At = 0; At < Flat->getNumElements(); ++At) {
    APInt Offset(64, At * Layout.getTypeAllocSize(Element));
    Elements.push_back(read(Global->getInitializer(), Element, Offset, Layout));
  }
  Global->setAlignment(Layout.getPreferredAlign(Global));
  Global->replaceInitializer(ConstantArray::get(Flat, Elements));
}

uint64_t genx_required_group_size(Function *F) {
  MDNode *Sizes = F->getMetadata("reqd_work_group_size");
  if (!Sizes)
    return 0;
  uint64_t Product = 1;
  for (Metadata *Size : Sizes->operands())
    if (auto *Known = mdconst::dyn_extract_or_null<ConstantInt>(Size))
      Product = SaturatingMultiply(Product, Known->getLimitedValue());
  return Product;
}
}

#endif
