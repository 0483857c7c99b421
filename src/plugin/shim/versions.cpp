// Copies code: the rest of a function, or the rounds of a loop.

#include "llvm/ADT/DepthFirstIterator.h"
#include "llvm/ADT/SCCIterator.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

extern "C" {

BasicBlock *genx_last_block_before(BasicBlock **Blocks, size_t Count) {
  Function *F = Blocks[0]->getParent();
  DominatorTree Dominators(*F);
  SmallPtrSet<BasicBlock *, 32> Repeated;
  for (auto Component = scc_begin(F); !Component.isAtEnd(); ++Component)
    if (Component.hasCycle())
      Repeated.insert(Component->begin(), Component->end());
  BasicBlock *Common = Blocks[0];
  for (size_t At = 1; At < Count; ++At)
    Common = Dominators.findNearestCommonDominator(Common, Blocks[At]);
  while (Repeated.count(Common))
    Common = Dominators.getNode(Common)->getIDom()->getBlock();
  return Common;
}

void genx_ask_for_unrolling(Instruction *Branch) {
  LLVMContext &Context = Branch->getContext();
  Metadata *Full = MDNode::get(Context, MDString::get(Context, "llvm.loop.unroll.full"));
  MDNode *Loop = MDNode::getDistinct(Context, {nullptr, Full});
  Loop->replaceOperandWith(0, Loop);
  Branch->setMetadata(LLVMContext::MD_loop, Loop);
}

void genx_copy_rest(Instruction *First, Value *Condition) {
  BasicBlock *Before = First->getParent(), *Rest = Before->splitBasicBlock(First);
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Copies;
  for (BasicBlock *Block : depth_first(Rest))
    Map[Block] = Copies.emplace_back(CloneBasicBlock(Block, Map, "", Before->getParent()));
  for (BasicBlock *Copy : Copies)
    for (PHINode &Phi : Copy->phis())
      for (unsigned At = Phi.getNumIncomingValues(); At-- > 0;)
        if (!Map.count(Phi.getIncomingBlock(At)))
          Phi.removeIncomingValue(At, false);
  remapInstructionsInBlocks(Copies, Map);
  Instruction *Old = Before->getTerminator();
  IRBuilder<>(Old).CreateCondBr(Condition, Rest, Copies.front());
  Old->eraseFromParent();
}
}
