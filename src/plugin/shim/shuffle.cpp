// Creates shuffles without encoding a known mask again.
//
// Each of LLVM's constructors turns the mask into a constant, one hash look-up a lane. That was a
// third of the time of splitting a gather, which repeats two masks. No public member takes the
// constant, so the two mask fields are set directly; an explicit instantiation may name them.

#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Instructions.h"

using namespace llvm;

namespace {

void setMask(ShuffleVectorInst &Shuffle, ArrayRef<int> Mask, Constant *Encoded);

template <auto Lanes, auto Bitcode> struct MaskFields {
  friend void setMask(ShuffleVectorInst &Shuffle, ArrayRef<int> Mask, Constant *Encoded) {
    (Shuffle.*Lanes).assign(Mask.begin(), Mask.end());
    Shuffle.*Bitcode = Encoded;
  }
};

template struct MaskFields<&ShuffleVectorInst::ShuffleMask, &ShuffleVectorInst::ShuffleMaskForBitcode>;

} // namespace

// `Encoded` is null the first time for a mask, and is then filled in.
extern "C" Value *genx_shuffle(IRBuilder<> *Builder, Value *First, Value *Second, const int *Lanes,
                               size_t Count, Constant *&Encoded) {
  ArrayRef<int> Mask(Lanes, Count);
  if (isa<Constant>(First) && isa<Constant>(Second))
    return Builder->CreateShuffleVector(First, Second, Mask);
  auto *Result = FixedVectorType::get(First->getType()->getScalarType(), Count);
  if (!Encoded)
    Encoded = ShuffleVectorInst::convertShuffleMaskForBitcode(Mask, Result);
  auto *Shuffle = new ShuffleVectorInst(First, Second, Mask.take_front());
  Shuffle->mutateType(Result);
  setMask(*Shuffle, Mask, Encoded);
  return Builder->Insert(Shuffle);
}
