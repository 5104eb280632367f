#include "parts.h"

#include <stdlib.h>
#include <string.h>

#include <llvm-c/Comdat.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm/Config/llvm-config.h>

// The fewest instructions of a part: about 0.15 s of work, against 0.01 s for its process.
enum { LEAST_OPTIMIZED = 6000, LEAST_UNOPTIMIZED = 60000 };

// Operands of a DICompileUnit, which the C interface does not name.
enum { UNIT_GLOBALS = 6, UNIT_IMPORTS = 7 };

#define CAN_CUT_DEBUG_INFORMATION (LLVM_VERSION_MAJOR >= 17)

static const char COMPILE_UNITS[] = "llvm.dbg.cu";

static size_t instruction_count(LLVMValueRef function) {
  size_t count = 0;
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block != NULL;
       block = LLVMGetNextBasicBlock(block)) {
    for (LLVMValueRef at = LLVMGetFirstInstruction(block); at != NULL;
         at = LLVMGetNextInstruction(at)) {
      count++;
    }
  }
  return count;
}

static LLVMValueRef *operands_of(LLVMValueRef node) {
  LLVMValueRef *operands =
      (LLVMValueRef *)allocate(LLVMGetMDNodeNumOperands(node), sizeof(LLVMValueRef));
  LLVMGetMDNodeOperands(node, operands);
  return operands;
}

static LLVMValueRef operand(LLVMValueRef node, int index) {
  LLVMValueRef *operands = operands_of(node);
  LLVMValueRef found = operands[index];
  free((void *)operands);
  return found;
}

// The next node on the way from a variable or an import to the procedure that holds it, or NULL.
static LLVMValueRef enclosing(LLVMValueRef node) {
  switch (LLVMGetMetadataKind(LLVMValueAsMetadata(node))) {
    case LLVMDIGlobalVariableExpressionMetadataKind:
    case LLVMDIGlobalVariableMetadataKind:
    case LLVMDICommonBlockMetadataKind:
    case LLVMDIImportedEntityMetadataKind:
      return operand(node, 0);
    case LLVMDISubprogramMetadataKind:
    case LLVMDILexicalBlockMetadataKind:
    case LLVMDILexicalBlockFileMetadataKind:
      return operand(node, 1);
    default:
      return NULL;
  }
}

// The subprogram that is or holds a node, and that no other holds; or NULL.
static LLVMMetadataRef outermost_subprogram(LLVMValueRef node) {
  LLVMMetadataRef found = NULL;
  for (; node != NULL; node = enclosing(node)) {
    if (LLVMGetMetadataKind(LLVMValueAsMetadata(node)) == LLVMDISubprogramMetadataKind) {
      found = LLVMValueAsMetadata(node);
    }
  }
  return found;
}

// A debugger finds a host's variables only from the same compile unit.
static bool is_internal_procedure(LLVMValueRef function) {
  LLVMMetadataRef own = LLVMGetSubprogram(function);
  LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(function));
  return own != NULL && outermost_subprogram(LLVMMetadataAsValue(context, own)) != own;
}

// IR from elsewhere may use more than the compiler's own, and more than merge.h can join.
static bool can_be_cut(LLVMModuleRef module) {
  size_t assembly_length = 0;
  LLVMGetModuleInlineAsm(module, &assembly_length);
  bool can = assembly_length == 0 && LLVMGetFirstGlobalIFunc(module) == NULL &&
             LLVMGetNamedMetadataNumOperands(module, COMPILE_UNITS) <= CAN_CUT_DEBUG_INFORMATION;
  for (LLVMValueRef at = LLVMGetFirstFunction(module); can && at != NULL;
       at = LLVMGetNextFunction(at)) {
    can = LLVMGetComdat(at) == NULL && !LLVMHasPersonalityFn(at);
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(at); can && block != NULL;
         block = LLVMGetNextBasicBlock(block)) {
      can = LLVMGetInstructionOpcode(LLVMGetBasicBlockTerminator(block)) != LLVMIndirectBr;
    }
  }
  for (LLVMValueRef at = LLVMGetFirstGlobal(module); can && at != NULL;
       at = LLVMGetNextGlobal(at)) {
    can = LLVMGetComdat(at) == NULL;
  }
  for (LLVMValueRef at = LLVMGetFirstGlobalAlias(module); can && at != NULL;
       at = LLVMGetNextGlobalAlias(at)) {
    can = LLVMIsAFunction(LLVMAliasGetAliasee(at)) != NULL;
  }
  return can;
}

Parts plan_parts(LLVMModuleRef module, bool is_optimized) {
  Parts parts = {1, {LLVMGetFirstFunction(module)}};
  size_t total = 0;
  for (LLVMValueRef at = parts.first[0]; at != NULL; at = LLVMGetNextFunction(at)) {
    total += instruction_count(at);
  }
  size_t least = is_optimized ? LEAST_OPTIMIZED : LEAST_UNOPTIMIZED;
  size_t wanted = total / least < MOST_PARTS ? total / least : MOST_PARTS;
  if (wanted < 2 || !can_be_cut(module)) {
    return parts;
  }
  size_t before = 0;
  size_t held = 0;
  for (LLVMValueRef at = parts.first[0]; at != NULL; at = LLVMGetNextFunction(at)) {
    size_t size = instruction_count(at);
    size_t middle = before + (size / 2);
    if (size > 0 && held >= least / 2 && total - before >= least / 2 &&
        middle * wanted / total >= (size_t)parts.count && !is_internal_procedure(at)) {
      parts.first[parts.count++] = at;
      held = 0;
    }
    before += size;
    held += size;
  }
  return parts;
}

static void share_if_local(LLVMValueRef global, Names *locals) {
  LLVMLinkage linkage = LLVMGetLinkage(global);
  if (linkage != LLVMInternalLinkage && linkage != LLVMPrivateLinkage) {
    return;
  }
  size_t length = 0;
  LLVMGetValueName2(global, &length);
  if (length == 0) {
    LLVMSetValueName2(global, ".unnamed", strlen(".unnamed"));
  }
  LLVMSetLinkage(global, LLVMExternalLinkage);
  LLVMSetVisibility(global, LLVMHiddenVisibility);
  add_name(locals, LLVMGetValueName2(global, &length));
}

Names share_local_symbols(LLVMModuleRef module) {
  Names locals = {0};
  for (LLVMValueRef at = LLVMGetFirstFunction(module); at != NULL; at = LLVMGetNextFunction(at)) {
    share_if_local(at, &locals);
  }
  for (LLVMValueRef at = LLVMGetFirstGlobal(module); at != NULL; at = LLVMGetNextGlobal(at)) {
    share_if_local(at, &locals);
  }
  for (LLVMValueRef at = LLVMGetFirstGlobalAlias(module); at != NULL;
       at = LLVMGetNextGlobalAlias(at)) {
    share_if_local(at, &locals);
  }
  return locals;
}

// Deleting the blocks would copy every page that this process shares with its parent.
static void move_body(LLVMValueRef function, LLVMModuleRef elsewhere) {
  LLVMValueRef holder = LLVMAddFunction(elsewhere, "", LLVMGlobalGetValueType(function));
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block != NULL;
       block = LLVMGetFirstBasicBlock(function)) {
    LLVMRemoveBasicBlockFromParent(block);
    LLVMAppendExistingBasicBlock(holder, block);
  }
  LLVMSetLinkage(function, LLVMExternalLinkage);
  LLVMGlobalClearMetadata(function);
}

// A variable keeps its value, which the code generator may fold.
static void disown_variables(LLVMModuleRef module) {
  LLVMValueRef next = NULL;
  for (LLVMValueRef at = LLVMGetFirstGlobal(module); at != NULL; at = next) {
    next = LLVMGetNextGlobal(at);
    if (LLVMGetLinkage(at) == LLVMAppendingLinkage) {
      LLVMDeleteGlobal(at);
    } else if (!LLVMIsDeclaration(at)) {
      if (!LLVMIsGlobalConstant(at)) {
        LLVMSetInitializer(at, NULL);
      }
      LLVMSetLinkage(at,
                     LLVMIsDeclaration(at) ? LLVMExternalLinkage : LLVMAvailableExternallyLinkage);
    }
  }
}

static void declare_foreign_aliases(LLVMModuleRef module) {
  for (LLVMValueRef at = LLVMGetFirstGlobalAlias(module); at != NULL;
       at = LLVMGetNextGlobalAlias(at)) {
    if (LLVMIsDeclaration(LLVMAliasGetAliasee(at))) {
      // LLVM emits no such alias.
      LLVMSetLinkage(at, LLVMAvailableExternallyLinkage);
    }
  }
}

#if CAN_CUT_DEBUG_INFORMATION
static bool holds(const LLVMMetadataRef *subprograms, LLVMMetadataRef wanted) {
  while (*subprograms != NULL && *subprograms != wanted) {
    subprograms++;
  }
  return *subprograms != NULL;
}

// Each part is a compile unit, and lists no variable or import of another part's procedures.
static void drop_foreign_entries(LLVMModuleRef module, int list, const LLVMMetadataRef *foreign) {
  LLVMValueRef unit = NULL;
  LLVMGetNamedMetadataOperands(module, COMPILE_UNITS, &unit);
  LLVMValueRef old = unit == NULL ? NULL : operand(unit, list);
  if (old == NULL) {
    return;
  }
  unsigned count = LLVMGetMDNodeNumOperands(old);
  LLVMValueRef *entries = operands_of(old);
  LLVMMetadataRef *kept = (LLVMMetadataRef *)allocate(count, sizeof(LLVMMetadataRef));
  size_t kept_count = 0;
  for (unsigned i = 0; i < count; i++) {
    if (!holds(foreign, outermost_subprogram(entries[i]))) {
      kept[kept_count++] = LLVMValueAsMetadata(entries[i]);
    }
  }
  LLVMReplaceMDNodeOperandWith(
      unit, (unsigned)list, LLVMMDNodeInContext2(LLVMGetModuleContext(module), kept, kept_count));
  free((void *)kept);
  free((void *)entries);
}
#endif

void keep_only_part(LLVMModuleRef module, const Parts *parts, int part) {
  LLVMModuleRef elsewhere = LLVMModuleCreateWithNameInContext("", LLVMGetModuleContext(module));
  size_t count = 0;
  for (LLVMValueRef at = parts->first[0]; at != NULL; at = LLVMGetNextFunction(at)) {
    count++;
  }
  LLVMMetadataRef *foreign = (LLVMMetadataRef *)allocate(count, sizeof(LLVMMetadataRef));
  LLVMMetadataRef *end = foreign;
  for (int other = 0; other < parts->count; other++) {
    for (LLVMValueRef at = parts->first[other]; other != part && at != parts->first[other + 1];
         at = LLVMGetNextFunction(at)) {
      if (!LLVMIsDeclaration(at)) {
        *end = LLVMGetSubprogram(at);
        end += *end != NULL;
        move_body(at, elsewhere);
      }
    }
  }
#if CAN_CUT_DEBUG_INFORMATION
  drop_foreign_entries(module, UNIT_GLOBALS, foreign);
  drop_foreign_entries(module, UNIT_IMPORTS, foreign);
#endif
  free((void *)foreign);
  declare_foreign_aliases(module);
  if (part != 0) {
    disown_variables(module);
  }
}
