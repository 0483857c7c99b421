// The handles of buffers, and changes of types throughout a module.

#include "llvm/ADT/SetVector.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Transforms/Utils/ValueMapper.h"
#if LLVM_VERSION_MAJOR >= 17
#include "llvm/IR/AttributeMask.h"
#endif

using namespace llvm;

namespace {

struct Retyper final : ValueMapTypeRemapper, ValueMaterializer {
  // What takes the place of a type, or null if at most its parts change.
  std::function<Type *(Type *)> Substitute;
  DenseMap<Type *, Type *> Known;

  explicit Retyper(std::function<Type *(Type *)> Substitute) : Substitute(Substitute) {}

  Type *remapType(Type *Old) override {
    if (Type *New = Known.lookup(Old))
      return New;
    Type *New = changes(Old) ? rebuild(Old) : Old;
    return Known[Old] = New;
  }

  bool changes(Type *Whole) {
    SetVector<Type *> Parts;
    Parts.insert(Whole);
    for (size_t At = 0; At < Parts.size(); ++At) {
      Type *Part = Parts[At];
      if (Substitute(Part))
        return true;
      Parts.insert(Part->subtype_begin(), Part->subtype_end());
    }
    return false;
  }

  Type *rebuild(Type *Old) {
    if (Type *New = Substitute(Old))
      return New;
    // With typed pointers, a named struct may lead to itself.
    auto *Struct = dyn_cast<StructType>(Old);
    StructType *Named = nullptr;
    if (Struct && !Struct->isLiteral())
      Known[Old] = Named = StructType::create(Old->getContext(), Struct->getName());
    SmallVector<Type *> Inner;
    for (Type *Member : Old->subtypes())
      Inner.push_back(remapType(Member));
    if (Named) {
      Named->setBody(Inner, Struct->isPacked());
      return Named;
    }
#if LLVM_VERSION_MAJOR < 17
    if (Old->isPointerTy())
      return Inner[0]->getPointerTo(Old->getPointerAddressSpace());
#endif
    if (Old->isArrayTy())
      return ArrayType::get(Inner[0], Old->getArrayNumElements());
    if (Struct)
      return StructType::get(Old->getContext(), Inner, Struct->isPacked());
    if (Old->isFunctionTy())
      return FunctionType::get(Inner[0], ArrayRef<Type *>(Inner).drop_front(), Old->isFunctionVarArg());
    return Old;
  }

  Value *materialize(Value *Old) override {
    if (!isa<ConstantFP, ConstantDataSequential>(Old) || remapType(Old->getType()) == Old->getType())
      return nullptr;
    if (auto *Array = dyn_cast<ConstantDataArray>(Old))
      return ConstantDataArray::getRaw(Array->getRawDataValues(), Array->getNumElements(),
                                       remapType(Array->getElementType()));
    return ConstantExpr::getBitCast(cast<Constant>(Old), remapType(Old->getType()));
  }
};

AttributeMask unfitFor(Type *Ty) {
#if LLVM_VERSION_MAJOR >= 20
  return AttributeFuncs::typeIncompatible(Ty, {});
#else
  return AttributeFuncs::typeIncompatible(Ty);
#endif
}

// For a function or a call.
template <typename Holder> void dropUnfitAttributes(Holder &Of) {
  FunctionType *Signature = Of.getFunctionType();
  Of.removeRetAttrs(unfitFor(Signature->getReturnType()));
  for (unsigned At = 0; At < Signature->getNumParams(); ++At)
    Of.removeParamAttrs(At, unfitFor(Signature->getParamType(At)));
}

Type *bitsOfBfloat(Type *Old) {
  return Old->getScalarType()->isBFloatTy() ? Old->getWithNewType(Type::getInt16Ty(Old->getContext())) : nullptr;
}

// The size stays, since it is that of an argument which is passed by value.
Type *plainBytes(const DataLayout &Layout, Type *Old) {
  uint64_t Unit = std::min<uint64_t>(Layout.getABITypeAlign(Old).value(), 8);
  Type *Word = IntegerType::get(Old->getContext(), 8 * Unit);
  return StructType::get(ArrayType::get(Word, std::max<uint64_t>(Layout.getTypeAllocSize(Old) / Unit, 1)));
}

void retypeFunctions(Module *M, Retyper &Types) {
  ValueToValueMapTy Map;
  ValueMapper Mapper(Map, RF_NoModuleLevelChanges | RF_IgnoreMissingLocals, &Types, &Types);
  SmallVector<Function *> Replaced;
  for (Function &Old : *M) {
    auto *Signature = cast<FunctionType>(Types.remapType(Old.getFunctionType()));
    if (Signature == Old.getFunctionType())
      continue;
    auto Sources = to_vector(seq<int>(0, Old.arg_size()));
    Function *New = genx_with_signature(&Old, Signature, Sources.data());
    for (Argument &Parameter : Old.args()) {
      Argument *Own = New->getArg(Parameter.getArgNo());
      Map[&Parameter] = Own;
      if (Type *Copied = Own->hasByValAttr() ? Own->getParamByValType() : nullptr) {
        Own->removeAttr(Attribute::ByVal);
        Own->addAttr(Attribute::getWithByValType(M->getContext(), Types.remapType(Copied)));
      }
    }
    dropUnfitAttributes(*New);
    Replaced.push_back(&Old);
  }
  for (Function &F : *M)
    for (Instruction &I : instructions(F)) {
      if (Types.remapType(I.getType()) != I.getType()) {
        if (isa<FPMathOperator>(I))
          I.copyFastMathFlags(FastMathFlags());
        I.setMetadata(LLVMContext::MD_fpmath, nullptr);
      }
      Mapper.remapInstruction(I);
      if (auto *Call = dyn_cast<CallBase>(&I))
        dropUnfitAttributes(*Call);
    }
  Map.clear();
  for (Function *Old : Replaced)
    Old->eraseFromParent();
  for (Function &F : make_early_inc_range(*M))
    if (auto Renamed = Intrinsic::remangleIntrinsicFunction(&F)) {
      F.replaceAllUsesWith(*Renamed);
      F.eraseFromParent();
    }
}

} // namespace

extern "C" {

Type *genx_buffer_contents(Type *Handle) {
#if LLVM_VERSION_MAJOR >= 16
  auto *Own = dyn_cast<TargetExtType>(Handle);
  if (Own && Own->getName() == "spirv.VulkanBuffer" && Own->getNumTypeParameters() > 0)
    return Own->getTypeParameter(0);
#endif
  (void)Handle;
  return nullptr;
}

Type *genx_buffer_handle(Type *Contents) {
#if LLVM_VERSION_MAJOR >= 16
  constexpr unsigned StorageBuffer = 12, Writable = 1;
  return TargetExtType::get(Contents->getContext(), "spirv.VulkanBuffer", Contents, {StorageBuffer, Writable});
#else
  (void)Contents;
  return nullptr;
#endif
}

void genx_bfloat_to_bits(Module *M) {
  Retyper Types(bitsOfBfloat);
  {
    ValueToValueMapTy Map;
    ValueMapper Mapper(Map, RF_NoModuleLevelChanges, &Types, &Types);
    for (GlobalVariable &Global : make_early_inc_range(M->globals()))
      if (Global.hasInitializer())
        replaceContent(&Global, Mapper.mapConstant(*Global.getInitializer()));
  }
  retypeFunctions(M, Types);
}

void genx_plain_pointees(Module *M, bool (*IsLacked)(Module *, Type *)) {
  Retyper Types([&](Type *Old) { return Old->isSized() && IsLacked(M, Old) ? plainBytes(M->getDataLayout(), Old) : nullptr; });
  retypeFunctions(M, Types);
}
}
