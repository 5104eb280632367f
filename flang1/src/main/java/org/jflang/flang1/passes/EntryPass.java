package org.jflang.flang1.passes;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.ParameterLists;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.analysis.CallGraph;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmLicence;
import org.jflang.shared.options.Switch;

/**
 * Settles how a procedure is entered and left: its parameters, which locals go on the heap, a
 * prologue for each entry and block, and one way out. A prologue saves the values of specification
 * expressions in variables, which {@code savedShape} and {@code savedLength} then name.
 */
public final class EntryPass {
  /** A larger local is allocated on the heap, so that deep calls and small stacks are safe. */
  private static final long MOST_FRAME_BYTES = 64 * 1024;

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Types types;
  private final Build build;
  private final Body body;
  private final ParameterLists parameters;
  private final CallGraph callGraph;

  /** For each variable, the assignments that save its bounds and length. */
  private final SymMap<AstList> savings = new SymMap<>();

  public EntryPass(Compilation comp, Body body, CallGraph callGraph) {
    this.callGraph = callGraph;
    this.comp = comp;
    this.body = body;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
    parameters = new ParameterLists(comp, body.procedure());
  }

  public void run() {
    @StdId int[] statements = body.statements();
    for (int stmt : statements) {
      if (ast.is(comp.std.ast(stmt), AstKind.ENTRY)) {
        parameters.declare(ast.entryProcedure(comp.std.ast(stmt)));
      }
    }
    prepare(body.procedure());
    int exit = comp.symbols.newLabel(body.procedure());
    for (int stmt : statements) {
      int node = comp.std.ast(stmt);
      switch (ast.kind(node)) {
        case ENTRY -> entry(stmt, ast.entryProcedure(node));
        case BLOCK -> block(stmt, ast.blockScope(node));
        case RETURN -> leave(stmt, ast.returnAlternate(node), exit);
        case END -> body.label(body.addBefore(stmt, ast.newContinue(NONE, NONE)), exit);
        default -> {}
      }
    }
  }

  private void prepare(@SymId int scope) {
    for (int local : syms.locals(scope)) {
      if (comp.symbols.is(local, SymKind.VARIABLE) && !syms.has(local, SymFlag.ASSOCIATE_NAME)) {
        AstList assignments = new AstList();
        saveLength(local, assignments);
        if (!syms.has(local, SymFlag.BOUNDS_VARY)) {
          saveShape(local, assignments);
        }
        saveLengthParameters(local, assignments);
        saveCoshape(local, assignments);
        savings.put(local, assignments);
        if (belongsOnHeap(local)) {
          comp.placements.setOnHeap(local, true);
        }
      }
      if (comp.layout.isStaticByOptionAlone(local) && callGraph.mayRecurse(scope)) {
        allowRecursion(local);
      }
    }
  }

  /**
   * Old programs expect a local array to keep its value from call to call, and newer ones that each
   * of several nested calls has its own. So the outermost call keeps the static storage. What
   * cannot move to the heap goes into the frame, but only where recursion is in sight.
   */
  private void allowRecursion(@SymId int local) {
    boolean isGroup = comp.symbols.is(local, SymKind.EQUIVALENCE);
    if (!isGroup && syms.alignment(local) == 0) {
      int home = comp.symbols.staticTemporary(syms.name(local), syms.type(local), body.procedure());
      syms.setShape(home, syms.shape(local));
      syms.setForm(home, syms.form(local));
      comp.placements.setHome(local, home);
      comp.placements.setOnHeap(local, true);
    } else if (callGraph.isRecursive(body.procedure())) {
      syms.clear(local, SymFlag.SAVE);
      syms.set(local, SymFlag.AUTOMATIC);
    }
  }

  private boolean belongsOnHeap(@SymId int variable) {
    long bytes = comp.layout.storageBytes(variable);
    return !syms.has(variable, SymFlag.DUMMY)
        && !syms.has(variable, SymFlag.RESULT)
        && !syms.has(variable, SymFlag.CRAY_POINTEE)
        && syms.container(variable) == NONE
        && syms.alignment(variable) == 0
        && !comp.layout.isStatic(variable)
        && (bytes == Layout.UNKNOWN
            || comp.layout.isWatchedTarget(variable)
            || (bytes > MOST_FRAME_BYTES && !comp.options.has(Switch.STACK_ARRAYS)));
  }

  private void saveLength(@SymId int variable, AstList assignments) {
    int type = syms.type(variable);
    if (types.hasLengthForm(type, LengthForm.EXPLICIT) && types.hasVariableLength(type)) {
      comp.specifications.setSavedLength(
          variable, saveAtLeast(comp.dtypes.characterLength(type), build.zero, assignments));
    }
  }

  private void saveLengthParameters(@SymId int variable, AstList assignments) {
    int type = syms.type(variable);
    if (!types.isDerived(type) || comp.dtypes.derivedLengths(type) == NONE) {
      return;
    }
    @AstId int[] lengths = comp.argt.arguments(comp.dtypes.derivedLengths(type));
    for (int i = 0; i < lengths.length; i++) {
      if (lengths[i] != NONE && ast.alias(lengths[i]) == NONE) {
        lengths[i] =
            build.convert(save(build.toIndex(lengths[i]), assignments), ast.type(lengths[i]));
      }
    }
    comp.specifications.setSavedLengths(variable, comp.argt.create(lengths));
  }

  private void saveShape(@SymId int variable, AstList assignments) {
    int shape = syms.shape(variable);
    @AstId int[] lowers = comp.shd.lowers(shape);
    @AstId int[] uppers = comp.shd.uppers(shape);
    for (int dim = 0; dim < lowers.length; dim++) {
      boolean isFixed = comp.constants.isInteger(lowers[dim]);
      if (lowers[dim] != NONE && !isFixed) {
        lowers[dim] = save(lowers[dim], assignments);
      }
      if (uppers[dim] != NONE && !(isFixed && comp.constants.isInteger(uppers[dim]))) {
        uppers[dim] =
            saveAtLeast(
                uppers[dim],
                build.folded(build.binary(Operator.SUB, lowers[dim], build.one)),
                assignments);
      }
    }
    comp.specifications.setSavedShape(variable, comp.shapes.ofBounds(lowers, uppers));
  }

  private void saveCoshape(@SymId int variable, AstList assignments) {
    @AstId int[] lowers = comp.shd.lowers(syms.coshape(variable));
    @AstId int[] uppers = comp.shd.uppers(syms.coshape(variable));
    for (int dim = 0; dim < lowers.length; dim++) {
      lowers[dim] = saveUnlessFixed(lowers[dim], assignments);
      uppers[dim] = saveUnlessFixed(uppers[dim], assignments);
    }
    comp.specifications.setSavedCoshape(variable, comp.shapes.ofBounds(lowers, uppers));
  }

  private @AstId int saveUnlessFixed(@AstId int bound, AstList assignments) {
    return bound == NONE || comp.constants.isInteger(bound) ? bound : save(bound, assignments);
  }

  private @AstId int save(@AstId int expr, AstList assignments) {
    int saved = comp.symbols.temporary("bound", types.index, body.procedure());
    comp.constancy.setSettled(saved, true);
    assignments.add(ast.newAssign(NONE, NONE, build.ident(saved), expr));
    return build.ident(saved);
  }

  private @AstId int saveAtLeast(@AstId int expr, @AstId int least, AstList assignments) {
    int saved = save(expr, assignments);
    int raised =
        ast.newMachineBinary(types.index, NONE, IlmBinary.MAXIMUM, saved, least, IlmLicence.EXACT);
    assignments.add(ast.newAssign(NONE, NONE, saved, build.finish(raised)));
    return saved;
  }

  /** Control that reaches an ENTRY statement from above jumps round its prologue. */
  private void entry(@StdId int stmt, @SymId int entry) {
    int last = prologue(stmt, body.procedure(), strangersTo(entry));
    if (parameters.alternate() != NONE) {
      last =
          body.addAfter(
              last,
              ast.newAssign(
                  NONE, NONE, parameters.alternate(), build.integer(types.integer(4), 0)));
    }
    if (stmt != body.first()) {
      int after = comp.symbols.newLabel(body.procedure());
      body.addBefore(stmt, ast.newGoto(NONE, NONE, after));
      body.label(body.addAfter(last, ast.newContinue(NONE, NONE)), after);
    }
  }

  /** The dummies and results of other entries, and the variables whose size depends on them. */
  private SymSet strangersTo(@SymId int entry) {
    SymSet own = new SymSet();
    own.add(syms.result(entry));
    for (int dummy : syms.members(entry)) {
      own.add(dummy);
    }
    SymSet strangers = new SymSet();
    @SymId int[] locals = syms.locals(body.procedure());
    for (int local : locals) {
      if ((syms.has(local, SymFlag.DUMMY) || syms.has(local, SymFlag.RESULT))
          && !own.contains(local)) {
        strangers.add(local);
      }
    }
    for (int local : strangers.isEmpty() ? new @SymId int[0] : locals) {
      if (savings.containsKey(local) && namesAny(savings.get(local), strangers)) {
        strangers.add(local);
      }
    }
    return strangers;
  }

  private boolean namesAny(AstList nodes, SymSet names) {
    return AstWalker.any(
        ast,
        node -> ast.is(node, AstKind.IDENT) && names.contains(ast.identSym(node)),
        nodes.toArray());
  }

  private void block(@StdId int stmt, @SymId int scope) {
    prepare(scope);
    int last = prologue(stmt, scope, new SymSet());
    for (int added = last; added != stmt; added = comp.std.previous(added)) {
      comp.std.setBlock(added, scope);
    }
  }

  private @StdId int prologue(@StdId int opener, @SymId int scope, SymSet skipped) {
    int last = opener;
    for (int local : syms.locals(scope)) {
      if (savings.containsKey(local) && !skipped.contains(local)) {
        for (int assignment : savings.get(local).toArray()) {
          last = body.addAfter(last, assignment);
        }
      }
    }
    return body.addAfter(last, ast.newCreate(NONE, NONE, scope, skipped.toArray()));
  }

  private void leave(@StdId int stmt, @AstId int alternate, @SymId int exit) {
    if (alternate != NONE && parameters.alternate() != NONE) {
      body.addBefore(
          stmt,
          ast.newAssign(
              NONE, NONE, parameters.alternate(), build.convert(alternate, types.integer(4))));
    }
    comp.std.setAst(stmt, ast.newGoto(NONE, NONE, exit));
  }
}
