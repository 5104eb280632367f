package org.jflang.flang1.sema.body;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.options.Switch;

/**
 * The statement labels of one procedure. All are found before any statement is checked, so that
 * each use is judged where it stands. After a message a method still gives the label's symbol.
 */
public final class CheckLabels {
  private final Compilation comp;
  private final Syn syn;
  private final Sym syms;
  private final LabelMessages messages;
  private final Scope scope;
  private final SymMap<Definition> definitions = new SymMap<>();
  private final SymList assigned = new SymList();
  private final SynList openConstructs = new SynList();

  /** The IF, DO and SELECT CASE constructs around the present statement. */
  private final SynList openBlocks = new SynList();

  /**
   * @param statement NONE for a label that nothing may refer to
   * @param constructs those around it that no jump may enter, outermost first
   * @param block the innermost of the other constructs around it, or NONE
   */
  private record Definition(@SynId int statement, @SynId int[] constructs, @SynId int block) {}

  CheckLabels(Compilation comp, Scope scope, @SynId int unit) {
    this.comp = comp;
    this.scope = scope;
    syn = comp.syn;
    syms = comp.syms;
    messages = new LabelMessages(comp.diagnostics);
    for (int statement : syn.unitSpecifications(unit)) {
      find(statement);
    }
    for (int statement : syn.unitExecutables(unit)) {
      find(statement);
    }
    for (int label : syn.unitInertLabels(unit)) {
      define(label, NONE);
    }
  }

  private void find(@SynId int node) {
    if (syn.is(node, SynKind.LABELED)) {
      define(syn.labeledLabel(node), syn.labeledStatement(node));
    } else if (syn.is(node, SynKind.ASSIGN_LABEL)) {
      noteAssigned(symbol(syn.assignLabelLabel(node)));
    }
    if (!syn.isArgument(node) && !syn.is(node, SynKind.UNIT)) {
      within(node, () -> syn.forEachChild(node, this::find));
    }
  }

  private void define(@SynId int label, @SynId int statement) {
    int sym = symbol(label);
    if (definitions.containsKey(sym)) {
      messages.repeatedLabel(syn.position(label), syn.labelValue(label));
      return;
    }
    definitions.put(
        sym,
        new Definition(
            statement, openConstructs.toArray(), openBlocks.isEmpty() ? NONE : openBlocks.last()));
    syms.set(sym, SymFact.DEFINED);
    if (syn.is(statement, SynKind.FORMAT)) {
      syms.setValue(sym, comp.constants.string(syn.formatText(statement)));
      syms.setSource(sym, statement);
    }
  }

  /** Gives the labels in some statements new symbols, so that those can be checked once more. */
  public void renew(@SynId int... statements) {
    for (int node : statements) {
      if (syn.is(node, SynKind.LABELED) && !syn.is(syn.labeledStatement(node), SynKind.FORMAT)) {
        int label = syn.labeledLabel(node);
        Definition definition = definitions.get(symbol(label));
        scope.labels().forget(syn.labelValue(label));
        definitions.put(symbol(label), definition);
        syms.set(symbol(label), SymFact.DEFINED);
      }
      if (!syn.isArgument(node)) {
        syn.forEachChild(node, this::renew);
      }
    }
  }

  private void noteAssigned(@SymId int label) {
    if (!syms.has(label, SymFact.ASSIGNED)) {
      syms.set(label, SymFact.ASSIGNED);
      assigned.add(label);
    }
  }

  /** Walks a statement; jumps must respect the limits of some constructs. */
  public void within(@SynId int statement, Runnable walk) {
    if (!syn.isConstruct(statement) && sealedName(statement) == null) {
      walk.run();
      return;
    }
    SynList open = sealedName(statement) != null ? openConstructs : openBlocks;
    open.add(statement);
    walk.run();
    open.removeLast();
  }

  /** Null for IF, DO and SELECT CASE, which old programs do jump into. */
  private String sealedName(@SynId int statement) {
    return switch (syn.kind(statement)) {
      case BLOCK -> "a BLOCK construct";
      case ASSOCIATE -> "an ASSOCIATE construct";
      case DO_CONCURRENT -> "a DO CONCURRENT loop";
      case OPENMP -> "an OpenMP construct";
      case WHERE -> "a WHERE construct";
      case FORALL -> "a FORALL construct";
      case CRITICAL -> "a CRITICAL construct";
      case CHANGE_TEAM -> "a CHANGE TEAM construct";
      case SELECT_TYPE, SELECT_RANK -> "a SELECT construct";
      default -> null;
    };
  }

  /** The symbol of a LABEL, with no check. */
  public @SymId int symbol(@SynId int label) {
    return scope.labels().numbered(syn.labelValue(label), syn.position(label));
  }

  /** What ASSIGN stores for a label. */
  public int number(@SymId int label) {
    return Integer.parseInt(syms.name(label));
  }

  /** The symbol of a LABEL to which the present statement may jump. NONE stays. */
  public @SymId int branchTarget(@SynId int label) {
    if (label == NONE) {
      return NONE;
    }
    int sym = used(label);
    if (isBranchTarget(sym)) {
      checkReach(label, definitions.get(sym).constructs());
      int block = definitions.get(sym).block();
      if (block != NONE && !openBlocks.contains(block)) {
        comp.messages.nonstandard(syn.position(label), "a jump into a construct");
      }
    } else if (definitions.containsKey(sym)) {
      messages.notABranchTarget(syn.position(label), syn.labelValue(label));
    }
    return sym;
  }

  private void checkReach(@SynId int label, @SynId int[] around) {
    for (int construct : around) {
      if (!openConstructs.contains(construct)) {
        messages.jumpIntoConstruct(
            syn.position(label), syn.labelValue(label), sealedName(construct));
        return;
      }
    }
    for (int depth = around.length; depth < openConstructs.size(); depth++) {
      if (syn.is(openConstructs.get(depth), SynKind.DO_CONCURRENT)) {
        messages.jumpOutOfConcurrent(syn.position(label), syn.labelValue(label));
      } else if (syn.is(openConstructs.get(depth), SynKind.CRITICAL)
          || syn.is(openConstructs.get(depth), SynKind.CHANGE_TEAM)) {
        messages.jumpOutOfConstruct(
            syn.position(label), syn.labelValue(label), sealedName(openConstructs.get(depth)));
      }
    }
  }

  /** The symbol of a LABEL that must be a FORMAT's. Its value is the format's text. */
  public @SymId int format(@SynId int label) {
    borrowFormat(label);
    int sym = used(label);
    if (definitions.containsKey(sym) && formatStatement(sym) == NONE) {
      messages.notAFormat(syn.position(label), syn.labelValue(label));
    }
    return sym;
  }

  /** Classic Flang lets an internal procedure use its host's FORMAT statements. */
  private void borrowFormat(@SynId int label) {
    Scope host = scope.unit().host();
    if (definitions.containsKey(symbol(label))
        || host == null
        || !comp.options.has(Switch.PERMISSIVE)) {
      return;
    }
    for (int candidate : host.labels().all()) {
      if (number(candidate) == syn.labelValue(label)
          && syn.is(syms.source(candidate), SynKind.FORMAT)) {
        messages.hostFormat(syn.position(label), syn.labelValue(label));
        define(label, syms.source(candidate));
      }
    }
  }

  /** The symbol of the LABEL in an ASSIGN statement. */
  public @SymId int assignable(@SynId int label) {
    int sym = used(label);
    if (definitions.containsKey(sym) && definitions.get(sym).statement() == NONE) {
      messages.notABranchTarget(syn.position(label), syn.labelValue(label));
    }
    return sym;
  }

  private @SymId int used(@SynId int label) {
    int sym = symbol(label);
    syms.set(sym, SymFact.REFERENCED);
    if (!definitions.containsKey(sym)) {
      messages.undefinedLabel(syn.position(label), syn.labelValue(label));
    }
    return sym;
  }

  /** The FORMAT node that carries a label, or NONE. */
  public @SynId int formatStatement(@SymId int label) {
    Definition definition = definitions.get(label);
    return definition != null && syn.is(definition.statement(), SynKind.FORMAT)
        ? definition.statement()
        : NONE;
  }

  private boolean isBranchTarget(@SymId int label) {
    Definition definition = definitions.get(label);
    return definition != null && definition.statement() != NONE && formatStatement(label) == NONE;
  }

  /** The labels of FORMAT statements that any ASSIGN names. */
  public @SymId int[] assignedFormats() {
    SymList formats = new SymList();
    for (int label : assigned.toArray()) {
      if (formatStatement(label) != NONE) {
        formats.add(label);
      }
    }
    return formats.toArray();
  }

  /** The labels that any ASSIGN names, and to which the present statement may jump. */
  public @SymId int[] assignedTargets() {
    SymList targets = new SymList();
    for (int label : assigned.toArray()) {
      if (isBranchTarget(label) && isOpen(definitions.get(label).constructs())) {
        targets.add(label);
      }
    }
    return targets.toArray();
  }

  private boolean isOpen(@SynId int[] constructs) {
    return constructs.length == 0 || openConstructs.contains(constructs[constructs.length - 1]);
  }

  /** Complains, and gives false, unless a checked NAME can hold a label. */
  public boolean checkVariable(@AstId int variable, @SynId int name) {
    int type = comp.ast.type(variable);
    boolean fits =
        comp.types.isInteger(type)
            && comp.ast.shape(variable) == NONE
            && comp.symbols.isVariable(variable);
    if (!fits && type != comp.types.error) {
      messages.labelVariable(syn.position(name), syn.nameText(name));
    }
    return fits;
  }
}
