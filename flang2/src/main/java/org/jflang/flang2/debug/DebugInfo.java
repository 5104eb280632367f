package org.jflang.flang2.debug;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.flang2.llvm.ModuleWriter;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ids.IlmScopeMap;
import org.jflang.shared.ids.IlmVariableId;
import org.jflang.shared.ids.IlmVariableMap;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmScope;
import org.jflang.shared.ilm.IlmScopeKind;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.ilm.IlmVariable;
import org.jflang.shared.options.Options;
import org.jflang.shared.text.ByteStrings;

/** The metadata from which LLVM makes DWARF: the unit, its scopes, variables and lines. */
public final class DebugInfo {
  private static final int WARN_ON_MERGE = 2;
  private static final int LARGEST_ON_MERGE = 7;
  private static final int METADATA_VERSION = 3;

  private final IlmModule ilm;
  private final IlmScope scopes;
  private final IlmVariable variables;
  private final ModuleWriter module;
  private final Options options;
  private final DebugTypes types;
  private final String unit;
  private final IlmScopeMap<String> scopeNodes = new IlmScopeMap<>();
  private final IlmVariableMap<String> variableNodes = new IlmVariableMap<>();
  private final IlmScopeMap<List<String>> argumentTypes = new IlmScopeMap<>();
  private final IlmGlobalMap<String> storageAttachments = new IlmGlobalMap<>();
  private final List<String> staticVariables = new ArrayList<>();

  public DebugInfo(IlmModule ilm, ModuleWriter module, Options options) {
    this.ilm = ilm;
    this.module = module;
    this.options = options;
    scopes = ilm.scopes();
    variables = ilm.variables();
    types = new DebugTypes(ilm, module, this::variable);
    unit = module.reserve();
    for (int scope : scopes.rows()) {
      scopeNodes.put(scope, module.reserve());
      argumentTypes.put(scope, new ArrayList<>());
    }
    for (int variable : variables.rows()) {
      variableNodes.put(variable, module.reserve());
    }
    for (int variable : variables.rows()) {
      defineVariable(variable);
    }
    for (int scope : scopes.rows()) {
      defineScope(scope);
    }
  }

  /** What follows the definition of static storage. */
  public String attachments(@IlmGlobalId int storage) {
    String attachments = storageAttachments.get(storage);
    return attachments == null ? "" : attachments;
  }

  /** The node of a procedure that is being defined. */
  public String subprogram(@IlmGlobalId int procedure) {
    IlmGlobal globals = ilm.globals();
    int scope = globals.procedureScope(procedure);
    boolean isMain = globals.has(procedure, IlmTrait.MAIN);
    String flags =
        "DISPFlagDefinition"
            + (globals.linkage(procedure) == IlmLinkage.INTERNAL ? " | DISPFlagLocalToUnit" : "")
            + (options.optimizationLevel() > 0 ? " | DISPFlagOptimized" : "")
            + (isMain ? " | DISPFlagMainSubprogram" : "");
    Node node =
        placed("distinct !DISubprogram", scope)
            .text("linkageName", globals.name(procedure))
            .field("type", routineType(scope, isMain))
            .field("scopeLine", scopes.line(scope))
            .field("spFlags", flags)
            .field("unit", unit);
    return module.define(scopeNodes.get(scope), node.toString());
  }

  /** The location of a line in a procedure, which may come from an included file. */
  public String location(@IlmScopeId int routine, @IlmFileId int file, int line) {
    String scope = scopeNodes.get(routine);
    if (file != Ids.NONE && file != scopes.file(routine)) {
      Node block = new Node("!DILexicalBlockFile").field("scope", scope).field("file", file(file));
      scope = module.node(block.field("discriminator", 0).toString());
    }
    return module.node("!DILocation(line: " + line + ", scope: " + scope + ")");
  }

  /** Ties a variable to an address. One held in a register would not outlive the next call. */
  public void declare(
      FunctionWriter writer, @IlmVariableId int variable, String address, boolean isFrameSlot) {
    String place = address;
    if (!isFrameSlot) {
      int bytes = ilm.target().pointerBytes();
      place = writer.allocate("address", bytes, bytes);
      writer.effect("store ptr " + address + ", ptr " + place);
    }
    module.declare("void", "@llvm.dbg.declare", "metadata, metadata, metadata", "");
    writer.effect(
        "call void @llvm.dbg.declare(metadata ptr "
            + place
            + ", metadata "
            + variable(variable)
            + (isFrameSlot
                ? ", metadata !DIExpression())"
                : ", metadata !DIExpression(DW_OP_deref))"));
  }

  public void finish() {
    types.finish();
    Node node =
        new Node("distinct !DICompileUnit")
            .field("language", "DW_LANG_Fortran95")
            .field("file", file(Ids.NONE))
            .text("producer", "JFlang")
            .field("isOptimized", Boolean.toString(options.optimizationLevel() > 0))
            .field("emissionKind", "FullDebug")
            .field("globals", module.tuple(staticVariables))
            .field("nameTableKind", "None");
    module.addNamed("llvm.dbg.cu", module.define(unit, node.toString()));
    module.addFlag(LARGEST_ON_MERGE, "Dwarf Version", options.dwarfVersion());
    module.addFlag(WARN_ON_MERGE, "Debug Info Version", METADATA_VERSION);
  }

  private String variable(@IlmVariableId int variable) {
    return variableNodes.get(variable);
  }

  private void defineVariable(@IlmVariableId int variable) {
    int storage = variables.storage(variable);
    int scope = variables.scope(variable);
    String type = types.node(variables.type(variable));
    Node node =
        new Node(storage == Ids.NONE ? "distinct !DILocalVariable" : "distinct !DIGlobalVariable")
            .text("name", variables.name(variable))
            .field("scope", scopeNodes.get(scope))
            .field("file", file(variables.file(variable)))
            .field("line", variables.line(variable))
            .field("type", type);
    if (variables.argument(variable) > 0) {
      node.field("arg", variables.argument(variable));
      argumentTypes.get(scope).add(type);
    }
    if (storage != Ids.NONE) {
      node.field("isLocal", Boolean.toString(scopes.is(scope, IlmScopeKind.ROUTINE)));
      node.field("isDefinition", "true");
      attach(variable, storage);
    } else if (variables.name(variable).isEmpty()) {
      node.field("flags", "DIFlagArtificial");
    }
    module.define(variable(variable), node.toString());
  }

  private void attach(@IlmVariableId int variable, @IlmGlobalId int storage) {
    long offset = variables.offset(variable);
    String place = offset == 0 ? "" : "DW_OP_plus_uconst, " + offset;
    String node =
        module.node(
            new Node("!DIGlobalVariableExpression")
                .field("var", variable(variable))
                .field("expr", "!DIExpression(" + place + ")")
                .toString());
    staticVariables.add(node);
    storageAttachments.put(storage, attachments(storage) + ", !dbg " + node);
  }

  /** A routine's node waits for its procedure, which knows its link name. */
  private void defineScope(@IlmScopeId int scope) {
    if (scopes.is(scope, IlmScopeKind.MODULE)) {
      module.define(scopeNodes.get(scope), placed("!DIModule", scope).toString());
    } else if (scopes.is(scope, IlmScopeKind.COMMON)) {
      module.define(scopeNodes.get(scope), placed("!DICommonBlock", scope).toString());
    }
  }

  private Node placed(String head, @IlmScopeId int scope) {
    int parent = scopes.parent(scope);
    return new Node(head)
        .text("name", scopes.name(scope))
        .field("scope", parent == Ids.NONE ? unit : scopeNodes.get(parent))
        .field("file", file(scopes.file(scope)))
        .field("line", scopes.line(scope));
  }

  private String routineType(@IlmScopeId int routine, boolean isMain) {
    List<String> signature = new ArrayList<>(List.of(types.node(scopes.routineResult(routine))));
    signature.addAll(argumentTypes.get(routine));
    String convention = isMain ? "cc: DW_CC_program, " : "";
    return module.node(
        "!DISubroutineType(" + convention + "types: " + module.tuple(signature) + ")");
  }

  private String file(@IlmFileId int file) {
    String name = file == Ids.NONE ? ilm.sourceName() : ilm.files().name(file);
    String directory = ByteStrings.fromUnicode(options.workingDirectory().toString());
    return module.node(
        "!DIFile(filename: "
            + LlvmSyntax.quoted(name)
            + ", directory: "
            + LlvmSyntax.quoted(directory)
            + ")");
  }
}
