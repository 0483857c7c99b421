// Errors, warnings and remarks, which LLVM's C API cannot emit.

#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Function.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace {

// A message about the whole module. Hosts treat a plugin's kind as plain text.
struct Plain : DiagnosticInfo {
  StringRef Text;
  Plain(DiagnosticSeverity Severity, StringRef Text) : DiagnosticInfo(kind(), Severity), Text(Text) {}
  void print(DiagnosticPrinter &Printer) const override { Printer << Text; }
  static int kind() {
    static const int Kind = getNextAvailablePluginDiagnosticKind();
    return Kind;
  }
};

// Without a handler of the host's, LLVM exits at the first error; `More` holds that off.
void diagnose(LLVMContext &Context, const DiagnosticInfo &Info, bool More) {
  if (!More)
    return Context.diagnose(Info);
  if (const_cast<DiagnosticHandler *>(Context.getDiagHandlerPtr())->handleDiagnostics(Info))
    return;
  DiagnosticPrinterRawOStream Printer(errs());
  errs() << LLVMContext::getDiagnosticMessagePrefix(Info.getSeverity()) << ": ";
  Info.print(Printer);
  errs() << "\n";
}

} // namespace

extern "C" {

void genx_diagnose(LLVMContext *Context, Function *F, DILocation *At, const char *Text,
                   size_t Length, bool IsError, bool More) {
  StringRef Message(Text, Length);
  DiagnosticSeverity Severity = IsError ? DS_Error : DS_Warning;
  if (F && At)
    diagnose(*Context, DiagnosticInfoUnsupported(*F, Message, DebugLoc(At), Severity), More);
  else
    diagnose(*Context, Plain(Severity, Message), More);
}

bool genx_wants_remarks(LLVMContext *Context, const char *Pass) {
  return Context->getLLVMRemarkStreamer() || Context->getDiagHandlerPtr()->isAnyRemarkEnabled(Pass);
}

void genx_remark(Function *F, DILocation *At, const char *Pass, const char *Name, const char *Text,
                 size_t Length, bool Missed) {
  auto Emit = [&](auto Remark) {
    Remark << StringRef(Text, Length);
    F->getContext().diagnose(Remark);
  };
  if (Missed)
    Emit(OptimizationRemarkMissed(Pass, Name, DebugLoc(At), &F->getEntryBlock()));
  else
    Emit(OptimizationRemark(Pass, Name, DebugLoc(At), &F->getEntryBlock()));
}
}
