package org.jflang.flang2.debug;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jflang.flang2.llvm.FunctionWriter;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ids.IlmScopeMap;
import org.jflang.shared.ids.IlmVariableId;
import org.jflang.shared.ids.IlmVariableMap;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmImport;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmScope;
import org.jflang.shared.ilm.IlmScopeKind;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.ilm.IlmVariable;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.PrefixMapping;
import org.jflang.shared.options.Switch;

/** The metadata from which LLVM makes DWARF: the unit, its scopes, variables and lines. */
public final class DebugInfo {
  private static final int WARN_ON_MERGE = 2;
  private static final int LARGEST_ON_MERGE = 7;
  private static final int METADATA_VERSION = 3;

  private final IlmModule ilm;
  private final IlmScope scopes;
  private final IlmVariable variables;
  private final LlvmModuleWriter module;
  private final Options options;
  private final DebugTypes types;
  private final String unit;
  private final IlmScopeMap<String> scopeNodes = new IlmScopeMap<>();
  private final IlmVariableMap<String> variableNodes = new IlmVariableMap<>();
  private final IlmScopeMap<List<String>> argumentTypes = new IlmScopeMap<>();
  private final IlmGlobalMap<StringBuilder> storageAttachments = new IlmGlobalMap<>();
  private final IlmScopeMap<List<String>> locals = new IlmScopeMap<>();
  private final List<String> staticVariables = new ArrayList<>();

  public DebugInfo(IlmModule ilm, LlvmModuleWriter module, Options options) {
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
      // A block's locals are listed with its procedure's.
      boolean isBlock = scopes.is(scope, IlmScopeKind.BLOCK);
      locals.put(scope, isBlock ? locals.get(scopes.parent(scope)) : new ArrayList<>());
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
    return Objects.toString(storageAttachments.get(storage), "");
  }

  /**
   * The node of a procedure that is being defined; or, for a second body, one with no variables.
   */
  String subprogram(@IlmGlobalId int procedure, boolean hasVariables) {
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
            .field("unit", unit)
            .field("retainedNodes", module.tuple(hasVariables ? locals.get(scope) : List.of()));
    return module.define(hasVariables ? node(scope) : module.reserve(), node.toString());
  }

  String node(@IlmScopeId int scope) {
    return scopeNodes.get(scope);
  }

  /** The location of a line in a procedure or block, which may come from an included file. */
  String location(@IlmScopeId int owner, String ownerNode, @IlmFileId int file, int line) {
    String scope = ownerNode;
    if (file != Ids.NONE && file != scopes.file(owner)) {
      Node block = new Node("!DILexicalBlockFile").field("scope", scope).field("file", file(file));
      scope = module.node(block.field("discriminator", 0).toString());
    }
    return module.node("!DILocation(line: " + line + ", scope: " + scope + ")");
  }

  /** Ties a variable to an address. One held in a register would not outlive the next call. */
  public void declare(
      FunctionWriter writer,
      @IlmVariableId int variable,
      String address,
      boolean isFrameSlot,
      boolean isIndirect) {
    String place = address;
    List<String> steps = new ArrayList<>(isIndirect ? List.of("DW_OP_deref") : List.of());
    if (!isFrameSlot) {
      int bytes = ilm.target().pointerBytes();
      place = writer.allocate("address", bytes, bytes);
      writer.effect("store ptr " + address + ", ptr " + place);
      steps.add("DW_OP_deref");
    }
    module.declare("void", "@llvm.dbg.declare", "metadata, metadata, metadata", "");
    writer.effect(
        "call void @llvm.dbg.declare(metadata ptr "
            + place
            + ", metadata "
            + variable(variable)
            + ", metadata !DIExpression("
            + String.join(", ", steps)
            + "))");
  }

  public void finish() {
    types.finish();
    Node node =
        new Node("distinct !DICompileUnit")
            .field("language", "DW_LANG_Fortran95")
            .field("file", file(Ids.NONE))
            .text("producer", "JFlang")
            .field("isOptimized", Boolean.toString(options.optimizationLevel() > 0))
            .field("emissionKind", onlyLocates() ? "NoDebug" : "FullDebug")
            .field("globals", module.tuple(staticVariables))
            .field("imports", module.tuple(imports()))
            .field("nameTableKind", "None");
    module.addNamed("llvm.dbg.cu", module.define(unit, node.toString()));
    module.addFlag(LARGEST_ON_MERGE, "Dwarf Version", options.dwarfVersion());
    module.addFlag(WARN_ON_MERGE, "Debug Info Version", METADATA_VERSION);
  }

  private boolean onlyLocates() {
    return options.has(Switch.LOCATIONS) && !options.has(Switch.DEBUG);
  }

  private String variable(@IlmVariableId int variable) {
    return variableNodes.get(variable);
  }

  private List<String> imports() {
    IlmImport imports = ilm.imports();
    List<String> nodes = new ArrayList<>();
    for (int row : imports.rows()) {
      boolean isWhole = imports.module(row) != Ids.NONE;
      Node node =
          new Node("!DIImportedEntity")
              .field("tag", isWhole ? "DW_TAG_imported_module" : "DW_TAG_imported_declaration")
              .field("scope", scopeNodes.get(imports.scope(row)))
              .field(
                  "entity",
                  isWhole ? scopeNodes.get(imports.module(row)) : variable(imports.variable(row)));
      nodes.add(module.node(node.toString()));
    }
    return nodes;
  }

  private void defineVariable(@IlmVariableId int variable) {
    int scope = variables.scope(variable);
    boolean isLocal = !hasFixedPlace(variable) && !scopes.is(scope, IlmScopeKind.MODULE);
    String type = types.node(variables.type(variable));
    Node node =
        new Node(isLocal ? "distinct !DILocalVariable" : "distinct !DIGlobalVariable")
            .text("name", variables.name(variable))
            .field("scope", scopeNodes.get(scope))
            .field("file", file(variables.file(variable)))
            .field("line", variables.line(variable))
            .field("type", type);
    if (variables.argument(variable) > 0) {
      node.field("arg", variables.argument(variable));
      argumentTypes.get(scope).add(type);
    }
    if (isLocal) {
      locals.get(scope).add(variable(variable));
    } else {
      describeStatic(variable, node);
    }
    if (variables.name(variable).isEmpty()) {
      node.field("flags", "DIFlagArtificial");
    }
    module.define(variable(variable), node.toString());
  }

  private boolean hasFixedPlace(@IlmVariableId int variable) {
    return variables.storage(variable) != Ids.NONE || variables.isConstant(variable);
  }

  /** A declaration is external only if it has a symbol of its own, which a debugger will seek. */
  private void describeStatic(@IlmVariableId int variable, Node node) {
    boolean isDefinition = hasFixedPlace(variable);
    boolean isExternal =
        isDefinition
            ? !scopes.is(variables.scope(variable), IlmScopeKind.ROUTINE)
            : !variables.linkName(variable).isEmpty();
    node.text("linkageName", variables.linkName(variable))
        .field("isLocal", Boolean.toString(!isExternal))
        .field("isDefinition", Boolean.toString(isDefinition));
    int storage = variables.storage(variable);
    if (variables.isConstant(variable)) {
      String bits = Long.toUnsignedString(variables.bits(variable));
      addStatic(variable, "DW_OP_constu, " + bits + ", DW_OP_stack_value");
    } else if (storage != Ids.NONE) {
      long offset = variables.offset(variable);
      String place = addStatic(variable, offset == 0 ? "" : "DW_OP_plus_uconst, " + offset);
      if (!storageAttachments.containsKey(storage)) {
        storageAttachments.put(storage, new StringBuilder());
      }
      storageAttachments.get(storage).append(", !dbg ").append(place);
    }
  }

  private String addStatic(@IlmVariableId int variable, String expression) {
    String node =
        module.node(
            new Node("!DIGlobalVariableExpression")
                .field("var", variable(variable))
                .field("expr", "!DIExpression(" + expression + ")")
                .toString());
    staticVariables.add(node);
    return node;
  }

  /** A routine's node waits for its procedure, which knows its link name. */
  private void defineScope(@IlmScopeId int scope) {
    Node node =
        switch (scopes.kind(scope)) {
          case ROUTINE -> null;
          case BLOCK -> placed("distinct !DILexicalBlock", scope);
          case MODULE ->
              placed("!DIModule", scope).field("isDecl", Boolean.toString(scopes.line(scope) == 0));
          case COMMON -> placed("!DICommonBlock", scope);
        };
    if (node != null) {
      module.define(scopeNodes.get(scope), node.toString());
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
    String directory = options.directoryName();
    return module.node(
        "!DIFile(filename: "
            + LlvmSyntax.quoted(PrefixMapping.apply(options.debugPrefixes(), name))
            + ", directory: "
            + LlvmSyntax.quoted(PrefixMapping.apply(options.debugPrefixes(), directory))
            + ")");
  }
}
