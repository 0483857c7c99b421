// Edits of whole functions.

#include "llvm/CodeGen/UnreachableBlockElim.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/InlineCost.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace {

void moveBlocks(Function *From, Function *To) {
#if LLVM_VERSION_MAJOR >= 16
  To->splice(To->end(), From);
#else
  To->getBasicBlockList().splice(To->end(), From->getBasicBlockList());
#endif
}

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
    auto Insert = [&](Instruction *New) { return IRBuilder<>(Before).Insert(New); };
    if (auto *Expression = dyn_cast<ConstantExpr>(C)) {
      // Only the data layout folds a bitcast to another number of lanes.
      if (Expression->getOpcode() == Instruction::BitCast)
        if (Constant *Data = ConstantFoldConstant(C, Before->getModule()->getDataLayout());
            !needsExpanding(Data))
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
bool genx_run_passes(Function *F, const char *Pipeline) {
  PassBuilder PB;
  FunctionAnalysisManager Analyses;
  ModuleAnalysisManager Outer;
  PB.registerFunctionAnalyses(Analyses);
  Analyses.registerPass([&] { return ModuleAnalysisManagerFunctionProxy(Outer); });
  // Older LLVMs have this pass, but no name for it.
  PB.registerPipelineParsingCallback([](StringRef Name, FunctionPassManager &Passes, ArrayRef<PassBuilder::PipelineElement>) {
    if (Name != "unreachableblockelim")
      return false;
    Passes.addPass(UnreachableBlockElimPass());
    return true;
  });
  FunctionPassManager Passes;
  if (errorToBool(PB.parsePassPipeline(Passes, Pipeline)))
    return false;
  Passes.run(*F, Analyses);
  return true;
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

bool genx_inline_call(CallBase *Call, void *Context, void (*Found)(void *, CallBase *)) {
  // A call with another signature than its callee's has no called function.
  if (!Call->getCalledFunction() || !isInlineViable(*Call->getCalledFunction()).isSuccess())
    return false;
  InlineFunctionInfo Info;
  // Without it, the masked accesses through a noalias parameter would get no scope.
  Aliases OfCallee(*Call->getCalledFunction());
#if LLVM_VERSION_MAJOR >= 16
  InlineResult Result = InlineFunction(*Call, Info, false, OfCallee.Results, false);
#else
  InlineResult Result = InlineFunction(*Call, Info, OfCallee.Results, false);
#endif
  if (!Result.isSuccess())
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
  for (unsigned Kind = 0; Kind < Kinds.size(); ++Kind)
    if (Kinds[Kind].consume_front("kernel_arg_"))
      New->eraseMetadata(Kind);
  moveBlocks(Old, New);
  Old->replaceAllUsesWith(ConstantExpr::getBitCast(New, Old->getType()));
  return New;
}

void genx_copy_call_style(CallInst *To, CallInst *From, const int *Sources) {
  To->setCallingConv(From->getCallingConv());
  To->setAttributes(moveAttributes(To->getContext(), From->getAttributes(),
                                   {Sources, To->arg_size()}, To->getType() == From->getType()));
}

BasicBlock *genx_join_edges(BasicBlock *To, BasicBlock **From, size_t Count) {
  return SplitBlockPredecessors(To, {From, Count}, "", static_cast<DomTreeUpdater *>(nullptr));
}

void genx_erase_body(Function *F) {
  F->deleteBody();
  F->setComdat(nullptr);
}

void genx_change_type(Instruction *I, Type *New) { I->mutateType(New); }

// The name of an intrinsic holds the types that it is overloaded on.
void genx_fit_intrinsic(CallInst *Call) {
  SmallVector<Type *> Parameters;
  for (Value *Argument : Call->args())
    Parameters.push_back(Argument->getType());
  if (FunctionType::get(Call->getType(), Parameters, false) == Call->getFunctionType())
    return;
  Function *Misnamed = Function::Create(FunctionType::get(Call->getType(), Parameters, false), Function::ExternalLinkage,
                                        Call->getCalledFunction()->getName() + ".misnamed", Call->getModule());
  Call->setCalledFunction(*Intrinsic::remangleIntrinsicFunction(Misnamed));
  Misnamed->eraseFromParent();
}

void genx_move_function(Function *F, Function *Before) {
  auto &All = F->getParent()->getFunctionList();
  All.splice(Before->getIterator(), All, F->getIterator());
}

Function *genx_copy_function(Function *F) {
  ValueToValueMapTy Map;
  return CloneFunction(F, Map);
}

const char *genx_intrinsic_stem(unsigned Id, size_t *Length) {
  StringRef Name = Intrinsic::getBaseName(Id);
  *Length = Name.size();
  return Name.data();
}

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
