// Global variables, allocas and aliases.

#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Module.h"

using namespace llvm;

extern "C" void genx_retype_global(GlobalVariable *Old, Type *Held, Constant *Content);

namespace {

// Before LLVM 22 another variable takes its place.
void replaceContent(GlobalVariable *Global, Constant *Content) {
#if LLVM_VERSION_MAJOR >= 22
  Global->replaceInitializer(Content);
#else
  genx_retype_global(Global, Content->getType(), Content);
#endif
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
    if (Type *Stored = Bits->getWithNewBitWidth(Layout.getTypeStoreSizeInBits(Own)); Stored != Bits)
      From = ConstantFoldCastOperand(Instruction::ZExt, From, Stored, Layout);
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

} // namespace

extern "C" {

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

void genx_retype_variable(Value *Variable, Type *Element, uint64_t Count) {
  ArrayType *Flat = ArrayType::get(Element, Count);
  if (auto *Alloca = dyn_cast<AllocaInst>(Variable))
    return Alloca->setAllocatedType(Flat);
  auto *Global = cast<GlobalVariable>(Variable);
  const DataLayout &Layout = Global->getParent()->getDataLayout();
  Global->setAlignment(Layout.getPreferredAlign(Global));
  // A few bytes of IR can stand for any number of equal elements.
  Constant *Old = Global->getInitializer();
  if (Old->isNullValue())
    return replaceContent(Global, Constant::getNullValue(Flat));
  if (isa<UndefValue>(Old))
    return replaceContent(Global, UndefValue::get(Flat));
  SmallVector<Constant *> Elements;
  for (uint64_t At = 0; At < Count; ++At)
    Elements.push_back(read(Old, Element, APInt(64, At * Layout.getTypeAllocSize(Element)), Layout));
  replaceContent(Global, ConstantArray::get(Flat, Elements));
}

Constant *genx_constant_bytes(Module *M, Constant *Whole) {
  const DataLayout &Layout = M->getDataLayout();
  Whole = ConstantFoldConstant(Whole, Layout);
  // LLVM's folder reads no bytes of a pointer, a bfloat or a long float.
  if (Type *Own = Whole->getType(); !Own->isIntOrIntVectorTy()) {
    Type *Bits = Type::getIntNTy(M->getContext(), Layout.getTypeSizeInBits(Own->getScalarType()));
    auto Cast = Own->isPtrOrPtrVectorTy() ? Instruction::PtrToInt : Instruction::BitCast;
    Whole = ConstantFoldCastOperand(Cast, Whole, Own->getWithNewType(Bits), Layout);
  }
  if (!Whole || isa<ConstantExpr>(Whole) || Whole->containsConstantExpression())
    return nullptr;
  Type *Byte = Type::getInt8Ty(M->getContext());
  SmallVector<Constant *> Bytes;
  for (uint64_t At = 0; At < Layout.getTypeStoreSize(Whole->getType()); ++At)
    Bytes.push_back(read(Whole, Byte, APInt(64, At), Layout));
  return ConstantArray::get(ArrayType::get(Byte, Bytes.size()), Bytes);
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
  replaceContent(Global, ConstantArray::get(ArrayType::get(Row, Rows.size()), Rows));
}

void genx_zero_undefined_members(GlobalVariable *Global) {
  if (!isa<UndefValue>(Global->getInitializer()))
    Global->setInitializer(withZeros(Global->getInitializer()));
}

void genx_remove_dead_constant_users(GlobalValue *Global) { Global->removeDeadConstantUsers(); }

void genx_erase_global(GlobalValue *Global) { Global->eraseFromParent(); }

Function *genx_aliased_function(GlobalAlias *Alias) {
  return dyn_cast<Function>(Alias->stripPointerCastsAndAliases());
}

void genx_dissolve_alias(GlobalAlias *Alias) {
  Alias->replaceAllUsesWith(Alias->getAliasee());
  Alias->eraseFromParent();
}

Constant *genx_constant_array(Constant **Elements, size_t Count) {
  return ConstantArray::get(ArrayType::get(Elements[0]->getType(), Count), ArrayRef<Constant *>(Elements, Count));
}
}
