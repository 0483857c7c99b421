// Runs LLVM's SPIR-V back end, and changes a type throughout a module. Both serve spirv-lower.

#include "llvm/Config/llvm-config.h"

#if LLVM_VERSION_MAJOR >= 22

#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/CodeGen/MachineModuleInfo.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/Config/Targets.h"
#include "llvm/IR/AttributeMask.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/ValueMapper.h"

#include <mutex>

using namespace llvm;

namespace {

struct ErrorCollector : DiagnosticHandler {
  std::string &Errors;
  explicit ErrorCollector(std::string &Errors) : Errors(Errors) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    raw_string_ostream Stream(Errors);
    DiagnosticPrinterRawOStream Printer(Stream);
    if (Info.getSeverity() == DS_Error)
      Info.print(Printer);
    return true;
  }
};

// The back end keeps the ids of blocks in a global that it never clears, by the address of their
// machine function. A later function at that address would get those ids, so none is ever freed.
struct KeepsFunctions : legacy::PassManager {
  void add(Pass *Next) override {
    std::unique_ptr<Pass> Freeing(createFreeMachineFunctionPass());
    if (Next->getPassID() == Freeing->getPassID())
      delete Next;
    else
      PassManager::add(Next);
  }
};

// Frees all that the machine functions hold, and leaks the kilobyte of each itself.
void retireFunctions(MachineModuleInfo &Owner, Module &M) {
  auto *Retired = new MachineModuleInfo(std::move(Owner));
  for (Function &Source : M)
    if (MachineFunction *Compiled = Retired->getMachineFunction(Source))
      Compiled->~MachineFunction();
}

// Gives the errors.
std::string compile(Module &M, SmallVectorImpl<char> &Binary) {
  // The back end keeps some of its state in globals.
  static std::mutex OneAtATime;
  std::lock_guard<std::mutex> Lock(OneAtATime);
#if LLVM_HAS_SPIRV_TARGET
  LLVMInitializeSPIRVTargetInfo();
  LLVMInitializeSPIRVTarget();
  LLVMInitializeSPIRVTargetMC();
  LLVMInitializeSPIRVAsmPrinter();
#endif
  std::string Errors;
  const Target *Found = TargetRegistry::lookupTarget(M.getTargetTriple(), Errors);
  if (!Found)
    return Errors;
  std::unique_ptr<TargetMachine> Machine(Found->createTargetMachine(
      M.getTargetTriple(), "", "", {}, std::nullopt, std::nullopt, CodeGenOptLevel::None));
  M.setDataLayout(Machine->createDataLayout());
  raw_svector_ostream Stream(Binary);
  KeepsFunctions Passes;
  auto *Functions = new MachineModuleInfoWrapperPass(Machine.get());
  if (Machine->addPassesToEmitFile(Passes, Stream, nullptr, CodeGenFileType::ObjectFile,
                                   /*DisableVerify=*/true, Functions))
    return "it writes no binaries";
  std::unique_ptr<DiagnosticHandler> Hosts = M.getContext().getDiagnosticHandler();
  M.getContext().setDiagnosticHandler(std::make_unique<ErrorCollector>(Errors));
  Passes.run(M);
  retireFunctions(Functions->getMMI(), M);
  M.getContext().setDiagnosticHandler(std::move(Hosts));
  return Errors;
}

struct BfloatToBits final : ValueMapTypeRemapper, ValueMaterializer {
  DenseMap<Type *, Type *> Known;

  Type *remapType(Type *Old) override {
    if (Type *New = Known.lookup(Old))
      return New;
    Type *New = rebuild(Old);
    return Known[Old] = New;
  }

  Type *rebuild(Type *Old) {
    if (Old->getScalarType()->isBFloatTy())
      return Old->getWithNewType(Type::getInt16Ty(Old->getContext()));
    SmallVector<Type *> Inner;
    for (Type *Member : Old->subtypes())
      Inner.push_back(remapType(Member));
    if (ArrayRef(Inner) == Old->subtypes())
      return Old;
    if (Old->isArrayTy())
      return ArrayType::get(Inner[0], Old->getArrayNumElements());
    if (auto *Struct = dyn_cast<StructType>(Old))
      return StructType::get(Old->getContext(), Inner, Struct->isPacked());
    if (Old->isFunctionTy())
      return FunctionType::get(Inner[0], ArrayRef(Inner).drop_front(), Old->isFunctionVarArg());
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

// For a function or a call.
template <typename Holder> void dropUnfitAttributes(Holder &Of) {
  FunctionType *Signature = Of.getFunctionType();
  Of.removeRetAttrs(AttributeFuncs::typeIncompatible(Signature->getReturnType(), {}));
  for (unsigned At = 0; At < Signature->getNumParams(); ++At)
    Of.removeParamAttrs(At, AttributeFuncs::typeIncompatible(Signature->getParamType(At), {}));
}

} // namespace

extern "C" {

Function *genx_with_signature(Function *Old, FunctionType *Type, const int *Sources);

bool genx_compile_spirv(Module *M, void *Context, void (*Take)(void *, const char *, size_t)) {
  SmallString<0> Binary;
  std::string Errors = compile(*M, Binary);
  StringRef Result = Errors.empty() ? Binary.str() : StringRef(Errors);
  Take(Context, Result.data(), Result.size());
  return Errors.empty();
}

// clang and llc call this. Above -O0 the back end writes invalid modules and wrong values.
bool genx_before_back_end(Module &M, TargetMachine &Machine, CodeGenFileType, raw_pwrite_stream &) {
  if (M.getTargetTriple().isSPIRV())
    Machine.setOptLevel(CodeGenOptLevel::None);
  return false;
}

void genx_bfloat_to_bits(Module *M) {
  BfloatToBits Types;
  ValueToValueMapTy Map;
  ValueMapper Mapper(Map, RF_NoModuleLevelChanges | RF_IgnoreMissingLocals, &Types, &Types);
  for (GlobalVariable &Global : M->globals())
    if (Global.hasInitializer())
      Global.replaceInitializer(Mapper.mapConstant(*Global.getInitializer()));
  SmallVector<Function *> Replaced;
  for (Function &Old : *M) {
    auto *Signature = cast<FunctionType>(Types.remapType(Old.getFunctionType()));
    if (Signature == Old.getFunctionType())
      continue;
    auto Sources = to_vector(seq<int>(0, Old.arg_size()));
    Function *New = genx_with_signature(&Old, Signature, Sources.data());
    for (Argument &Parameter : Old.args())
      Map[&Parameter] = New->getArg(Parameter.getArgNo());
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
    if (std::optional<Function *> Renamed = Intrinsic::remangleIntrinsicFunction(&F)) {
      F.replaceAllUsesWith(*Renamed);
      F.eraseFromParent();
    }
}
}

#else

// An older LLVM has no such hook, and never calls this.
extern "C" bool genx_before_back_end(void *, void *, int, void *) { return false; }

#endif
