// Saves and restores the body of a function; LLVM's C API cannot clone one.

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/ValueHandle.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace {

struct SavedBody {
  Function *Original, *Copy;
  // Each block whose address is taken, with its copy.
  SmallVector<std::pair<WeakVH, BasicBlock *>> Labels;
};

} // namespace

extern "C" {

SavedBody *genx_save_body(Function *F) {
  Function *Copy = Function::Create(F->getFunctionType(), GlobalValue::InternalLinkage, "", F->getParent());
  auto *Saved = new SavedBody{F, Copy, {}};
  ValueToValueMapTy Map;
  SmallVector<BasicBlock *> Blocks;
  for (Argument &Own : F->args())
    Map[&Own] = Copy->getArg(Own.getArgNo());
  for (BasicBlock &Block : *F) {
    Map[&Block] = Blocks.emplace_back(CloneBasicBlock(&Block, Map, "", Copy));
    if (BlockAddress *Label = BlockAddress::lookup(&Block)) {
      Map[Label] = Label;
      Saved->Labels.emplace_back(&Block, Blocks.back());
    }
  }
  remapInstructionsInBlocks(Blocks, Map);
  return Saved;
}

void genx_restore_saved_body(SavedBody *Saved) {
  Function *F = Saved->Original, *Copy = Saved->Copy;
  SmallVector<BasicBlock *> Stale;
  for (BasicBlock &Block : *F) {
    Block.dropAllReferences();
    // The copies are about to need these names.
    Block.setName("");
    for (Instruction &I : Block)
      if (I.hasName())
        I.setName("");
    Stale.push_back(&Block);
  }
  moveBlocks(Copy, F);
  for (auto &[Block, Copied] : Saved->Labels)
    if (Block)
      Block->replaceAllUsesWith(Copied);
  for (BasicBlock *Block : Stale)
    Block->eraseFromParent();
  for (Argument &Own : F->args())
    Copy->getArg(Own.getArgNo())->replaceAllUsesWith(&Own);
}

void genx_drop_saved_body(SavedBody *Saved) {
  Saved->Copy->eraseFromParent();
  delete Saved;
}
}
