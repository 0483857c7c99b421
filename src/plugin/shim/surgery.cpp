// Whole-function edits for spirv-lower, which exists from LLVM 22 on.

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

namespace {

// Parameter i takes the attributes of old parameter Sources[i], or none if that is negative.
AttributeList moveAttributes(LLVMContext &Context, AttributeList Old, ArrayRef<int> Sources,
                             bool SameResult) {
  SmallVector<AttributeSet> Parameters;
  for (int Source : Sources)
    Parameters.push_back(Source < 0 ? AttributeSet()
                                    : Old.getParamAttrs(Source).removeAttribute(
                                          Context, Attribute::Returned));
  return AttributeList::get(Context, Old.getFnAttrs(),
                            SameResult ? Old.getRetAttrs() : AttributeSet(), Parameters);
}

// The Element that lies Offset bytes into a constant. Padding is undefined.
Constant *read(Constant *Whole, Type *Element, const APInt &Start, const DataLayout &Layout) {
  Constant *From = Whole;
  APInt Offset = Start;
  if (Start.uge(Layout.getTypeAllocSize(Whole->getType())))
    return UndefValue::get(Element);
  for (Type *Outer = From->getType(); Outer->isAggregateType();)
    if (auto Index = Layout.getGEPIndexForOffset(Outer, Offset);
        !Index || !(From = From->getAggregateElement(Index->getZExtValue())))
      return UndefValue::get(Element);
  // The element may cover several members.
  if (Layout.getTypeStoreSize(From->getType()) < Layout.getTypeStoreSize(Element)) {
    From = Whole;
    Offset = Start;
  }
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

Constant *withZeros(Constant *C) {
  if (isa<UndefValue>(C))
    return Constant::getNullValue(C->getType());
  if (!isa<ConstantAggregate>(C))
    return C;
  SmallVector<Constant *> Members;
  for (Value *Member : C->operands())
    Members.push_back(withZeros(cast<Constant>(Member)));
  if (auto *Struct = dyn_cast<StructType>(C->getType()))
    return ConstantStruct::get(Struct, Members);
  if (auto *Array = dyn_cast<ArrayType>(C->getType()))
    return ConstantArray::get(Array, Members);
  return ConstantVector::get(Members);
}

// Turns constants that compute addresses into instructions, once for each block. LLVM's own utility
// renumbers the block for every constant with a second use, which takes quadratic time.
class Expander {
  DenseMap<std::pair<BasicBlock *, Value *>, Value *> Known;

  static bool needsExpanding(Value *V) {
    if (auto *Vector = dyn_cast<ConstantVector>(V))
      return any_of(Vector->operands(), [](Value *Lane) { return isa<ConstantExpr, GlobalValue>(Lane); });
    return isa<ConstantExpr>(V);
  }

  Value *build(Constant *C, Instruction *Before) {
    auto Insert = [&](Instruction *New) {
      New->insertBefore(Before->getIterator());
      New->setDebugLoc(Before->getDebugLoc());
      return New;
    };
    if (auto *Expression = dyn_cast<ConstantExpr>(C)) {
      // Only the data layout folds a bitcast to another number of lanes.
      if (Expression->getOpcode() == Instruction::BitCast)
        if (Constant *Data = ConstantFoldConstant(C, Before->getDataLayout()); !needsExpanding(Data))
          return Data;
      Instruction *New = Expression->getAsInstruction();
      for (Use &Operand : New->operands())
        Operand = expand(Operand, Before);
      return Insert(New);
    }
    Value *Vector = PoisonValue::get(C->getType());
    for (Use &Lane : C->operands()) {
      Value *Index = ConstantInt::get(Type::getInt32Ty(C->getContext()), Lane.getOperandNo());
      Vector = Insert(InsertElementInst::Create(Vector, expand(Lane, Before), Index));
    }
    return Vector;
  }

public:
  // Within a block, `Before` must never move back.
  Value *expand(Value *V, Instruction *Before) {
    if (!needsExpanding(V))
      return V;
    if (Value *Earlier = Known.lookup({Before->getParent(), V}))
      return Earlier;
    Value *New = build(cast<Constant>(V), Before);
    return Known[{Before->getParent(), V}] = New;
  }
};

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

void genx_expand_constants(Function *F) {
  Expander Constants;
  for (Instruction &I : instructions(F))
    if (!isa<PHINode>(I))
      for (Use &Operand : I.operands())
        if (Value *New = Constants.expand(Operand, &I); New != Operand)
          Operand = New;
  for (BasicBlock &Block : *F)
    for (PHINode &Phi : Block.phis())
      for (Use &Operand : Phi.incoming_values())
        if (Value *New = Constants.expand(Operand, Phi.getIncomingBlock(Operand)->getTerminator());
            New != Operand)
          Operand = New;
}

bool genx_is_removable(Instruction *I) { return wouldInstructionBeTriviallyDead(I); }

bool genx_inline_call(CallBase *Call, void *Context, void (*Found)(void *, CallBase *)) {
  InlineFunctionInfo Info;
  if (!InlineFunction(*Call, Info, false, nullptr, false).isSuccess())
    return false;
  for (CallBase *Inner : Info.InlinedCallSites)
    Found(Context, Inner);
  return true;
}

Function *genx_with_signature(Function *Old, FunctionType *Type, const int *Sources) {
  Function *New = Function::Create(Type, Old->getLinkage(), Old->getAddressSpace());
  Old->getParent()->getFunctionList().insert(Old->getIterator(), New);
  New->copyAttributesFrom(Old);
  New->setAttributes(moveAttributes(Old->getContext(), Old->getAttributes(),
                                    {Sources, Type->getNumParams()},
                                    Type->getReturnType() == Old->getReturnType()));
  New->takeName(Old);
  for (Argument &Parameter : New->args())
    if (int Source = Sources[Parameter.getArgNo()]; Source >= 0)
      Parameter.takeName(Old->getArg(Source));
  New->copyMetadata(Old, 0);
  // These list the old parameters.
  SmallVector<StringRef> Kinds;
  Old->getContext().getMDKindNames(Kinds);
  New->eraseMetadataIf([&](unsigned Kind, MDNode *) { return Kinds[Kind].starts_with("kernel_arg_"); });
  New->splice(New->begin(), Old);
  Old->replaceAllUsesWith(New);
  return New;
}

void genx_copy_call_style(CallInst *To, CallInst *From, const int *Sources) {
  To->setCallingConv(From->getCallingConv());
  To->setAttributes(moveAttributes(To->getContext(), From->getAttributes(),
                                   {Sources, To->arg_size()}, To->getType() == From->getType()));
}

bool genx_is_dereferenceable(Value *Pointer, Type *Loaded, Module *M) {
  return isDereferenceablePointer(Pointer, Loaded, M->getDataLayout());
}

void genx_retype_variable(Value *Variable, Type *Element, uint64_t Count) {
  ArrayType *Flat = ArrayType::get(Element, Count);
  if (auto *Alloca = dyn_cast<AllocaInst>(Variable))
    return Alloca->setAllocatedType(Flat);
  auto *Global = cast<GlobalVariable>(Variable);
  const DataLayout &Layout = Global->getDataLayout();
  Global->setAlignment(Layout.getPreferredAlign(Global));
  // A few bytes of IR can stand for any number of equal elements.
  Constant *Old = Global->getInitializer();
  if (Old->isNullValue())
    return Global->replaceInitializer(Constant::getNullValue(Flat));
  if (isa<UndefValue>(Old))
    return Global->replaceInitializer(UndefValue::get(Flat));
  SmallVector<Constant *> Elements;
  for (uint64_t At = 0; At < Count; ++At)
    Elements.push_back(read(Old, Element, APInt(64, At * Layout.getTypeAllocSize(Element)), Layout));
  Global->replaceInitializer(ConstantArray::get(Flat, Elements));
}

void genx_cut_into_rows(GlobalVariable *Global, unsigned Length) {
  auto *Flat = cast<ArrayType>(Global->getValueType());
  ArrayType *Row = ArrayType::get(Flat->getElementType(), Length);
  SmallVector<Constant *> Rows, Elements(Length);
  for (uint64_t Start = 0; Start < Flat->getNumElements(); Start += Length) {
    for (unsigned At = 0; At < Length; ++At)
      Elements[At] = Global->getInitializer()->getAggregateElement(Start + At);
    Rows.push_back(ConstantArray::get(Row, Elements));
  }
  Global->replaceInitializer(ConstantArray::get(ArrayType::get(Row, Rows.size()), Rows));
}

void genx_zero_undefined_members(GlobalVariable *Global) {
  if (!isa<UndefValue>(Global->getInitializer()))
    Global->setInitializer(withZeros(Global->getInitializer()));
}

void genx_remove_dead_constant_users(GlobalValue *Global) { Global->removeDeadConstantUsers(); }

void genx_erase_global(GlobalValue *Global) { Global->eraseFromParent(); }

uint64_t genx_metadata_number(Function *F, const char *Kind, unsigned Index) {
  MDNode *Numbers = F->getMetadata(Kind);
  if (!Numbers || Index >= Numbers->getNumOperands())
    return 0;
  auto *Known = mdconst::dyn_extract_or_null<ConstantInt>(Numbers->getOperand(Index));
  return Known ? Known->getLimitedValue() : 0;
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
