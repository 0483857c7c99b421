// Registers the passes of passes/mod.rs with LLVM's pass manager. Rust makes every decision.

#include "llvm/Config/llvm-config.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Target/TargetMachine.h"

#include <string>
#include <utility>

using namespace llvm;

extern "C" {
const char *genx_pass_name(unsigned Index);
bool genx_pass_runs_on_functions(unsigned Index);
bool genx_run_pass(unsigned Index, const char *Options, size_t Length, Module *M, Function *F);
bool genx_run_for_front_end(Module *M);
}

namespace {

constexpr unsigned MaxPasses = 32;

// The pass manager asks a class for its name, so each row of the table gets a class.
template <unsigned Index> struct TablePass : PassInfoMixin<TablePass<Index>> {
  std::string Options;
  explicit TablePass(StringRef Options) : Options(Options.str()) {}

  static StringRef name() { return genx_pass_name(Index); }
  static bool isRequired() { return true; }

  void printPipeline(raw_ostream &OS, function_ref<StringRef(StringRef)>) {
    OS << name();
    if (!Options.empty())
      OS << '<' << Options << '>';
  }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) { return runOn(&M, nullptr); }
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &) { return runOn(F.getParent(), &F); }

  PreservedAnalyses runOn(Module *M, Function *F) {
    bool Changed = genx_run_pass(Index, Options.data(), Options.size(), M, F);
    return Changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};

// Ends the standard pipelines, which is how clang and a linker run a plugin.
struct FrontEndPass : PassInfoMixin<FrontEndPass> {
  static StringRef name() { return "genx-lower"; }
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    return genx_run_for_front_end(&M) ? PreservedAnalyses::none() : PreservedAnalyses::all();
  }
};

// Takes `name` or `name<options>`.
template <unsigned Index, typename Manager> bool parse(StringRef Text, Manager &PM) {
  const char *Name = genx_pass_name(Index);
  if (!Name || !Text.consume_front(Name))
    return false;
  if (std::is_same_v<Manager, FunctionPassManager> && !genx_pass_runs_on_functions(Index))
    return false;
  if (!Text.empty() && !(Text.consume_front("<") && Text.consume_back(">")))
    return false;
  PM.addPass(TablePass<Index>(Text));
  return true;
}

template <typename Manager, unsigned... Index>
void registerParser(PassBuilder &PB, std::integer_sequence<unsigned, Index...>) {
  PB.registerPipelineParsingCallback(
      [](StringRef Text, Manager &PM, ArrayRef<PassBuilder::PipelineElement> Inner) {
        return Inner.empty() && (parse<Index>(Text, PM) || ...);
      });
}

} // namespace

extern "C" void genx_register_passes(PassBuilder *PB) {
  auto Rows = std::make_integer_sequence<unsigned, MaxPasses>();
  registerParser<ModulePassManager>(*PB, Rows);
  registerParser<FunctionPassManager>(*PB, Rows);
  auto AddFrontEndPass = [](ModulePassManager &PM, auto...) { PM.addPass(FrontEndPass()); };
  PB->registerOptimizerLastEPCallback(AddFrontEndPass);
#if LLVM_VERSION_MAJOR >= 15
  PB->registerFullLinkTimeOptimizationLastEPCallback(AddFrontEndPass);
#endif
  if (PassInstrumentationCallbacks *Callbacks = PB->getPassInstrumentationCallbacks())
    for (unsigned Index = 0; const char *Name = genx_pass_name(Index); ++Index)
      Callbacks->addClassToPassName(Name, Name);
}

// clang and llc call this from LLVM 22 on. Above -O0 the back end writes invalid modules and wrong values.
extern "C" bool genx_before_back_end(Module &M, TargetMachine &Machine, CodeGenFileType, raw_pwrite_stream &) {
  if (Triple(M.getTargetTriple()).getArchName().contains("spirv"))
    Machine.setOptLevel({});
  return false;
}
