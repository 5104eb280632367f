package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;

/** The REDUCTION variables of one construct. */
final class ReductionClauses {
  private record Reduced(DataEnvironment.Pair pair, String operation, @SymId int declared) {}

  private final DirectiveContext context;
  private final Compilation comp;
  private final Ast ast;
  private final Types types;
  private final Build build;
  private final List<Reduced> all = new ArrayList<>();

  ReductionClauses(DirectiveContext context) {
    this.context = context;
    comp = context.comp;
    ast = comp.ast;
    types = comp.types;
    build = comp.build;
  }

  /** Gives a copy its first value. The operation is a generic name, such as {@code operator(+)}. */
  void start(
      Scope outer,
      Scope scope,
      String operation,
      DataEnvironment.Pair pair,
      @Position int position) {
    int type = ast.type(pair.copy());
    int declared = CheckDeclarativeDirectives.findReduction(comp, outer, operation, type);
    int identity =
        declared == NONE ? identity(intrinsicName(outer, operation, position), type) : NONE;
    if (declared == NONE && identity == NONE) {
      context.messages.noReduction(position, operation, types.describe(type));
      return;
    }
    if (comp.syms.has(ast.identSym(pair.copy()), SymFlag.POINTER)) {
      context.messages.cannotBePrivate(
          position, comp.syms.name(ast.identSym(pair.copy())), "a POINTER in a reduction");
      return;
    }
    if (declared != NONE && comp.syms.actionsCount(declared) > 1) {
      apply(scope, declared, 1, pair.copy(), pair.original());
    } else if (types.fitsRegister(type)) {
      context.assign(pair.copy(), identity != NONE ? identity : zero(type));
    }
    if (!comp.symbols.is(comp.syms.owner(ast.identSym(pair.original())), SymKind.MODULE)) {
      comp.syms.set(ast.identSym(pair.original()), SymFact.REDUCED);
    }
    if (declared == NONE) {
      comp.syms.set(ast.identSym(pair.copy()), SymFact.PARTIAL_RESULT);
    }
    all.add(new Reduced(pair, intrinsicName(outer, operation, position), declared));
  }

  /** USE may have renamed an intrinsic. */
  private String intrinsicName(Scope scope, String operation, @Position int position) {
    int sym = scope.peek(operation, position);
    return comp.symbols.is(sym, SymKind.INTRINSIC) ? comp.syms.name(sym) : operation;
  }

  private @AstId int zero(@DtypeId int type) {
    return types.isLogical(type) ? build.logical(false) : context.number(0);
  }

  /** NONE if the operation does not apply to the type. */
  private @AstId int identity(String operation, @DtypeId int type) {
    boolean isOrdered = types.isIntegral(type) || types.isReal(type);
    return switch (operation) {
      case "operator(+)", "operator(-)" -> types.isNumeric(type) ? context.number(0) : NONE;
      case "operator(*)" -> types.isNumeric(type) ? context.number(1) : NONE;
      case "operator(.and.)", "operator(.eqv.)" ->
          types.isLogical(type) ? build.logical(true) : NONE;
      case "operator(.or.)", "operator(.neqv.)" ->
          types.isLogical(type) ? build.logical(false) : NONE;
      case "iand" -> types.isIntegral(type) ? context.number(-1) : NONE;
      case "ior", "ieor" -> types.isIntegral(type) ? context.number(0) : NONE;
      case "min" -> isOrdered ? huge(type) : NONE;
      case "max" ->
          isOrdered
              ? build.binary(
                  Operator.SUB,
                  build.unary(Operator.NEG, huge(type)),
                  build.convert(context.number(types.isIntegral(type) ? 1 : 0), type))
              : NONE;
      default -> NONE;
    };
  }

  private @AstId int huge(@DtypeId int type) {
    return context.intrinsic("huge", build.convert(context.number(0), type));
  }

  void combine(Scope scope) {
    if (all.isEmpty()) {
      return;
    }
    context.call(RuntimeEntry.OMP_REDUCTION_BEGIN);
    for (Reduced reduced : all) {
      int original = reduced.pair().original();
      if (reduced.declared() != NONE) {
        apply(scope, reduced.declared(), 0, original, reduced.pair().copy());
      } else {
        context.assign(original, combined(reduced.operation(), original, reduced.pair().copy()));
      }
    }
    context.call(RuntimeEntry.OMP_REDUCTION_END);
  }

  private @AstId int combined(String operation, @AstId int left, @AstId int right) {
    return switch (operation) {
      case "operator(+)", "operator(-)" -> build.binary(Operator.ADD, left, right);
      case "operator(*)" -> build.binary(Operator.MUL, left, right);
      case "operator(.and.)" -> build.binary(Operator.LAND, left, right);
      case "operator(.or.)" -> build.binary(Operator.LOR, left, right);
      case "operator(.eqv.)" -> build.binary(Operator.LEQV, left, right);
      case "operator(.neqv.)" -> build.binary(Operator.LNEQV, left, right);
      default -> context.intrinsic(operation, left, right);
    };
  }

  /** Runs a declared combiner (0) or initializer (1) on each pair of elements. */
  private void apply(
      Scope scope, @SymId int declared, int action, @AstId int defined, @AstId int used) {
    @AstId int[] subscripts = new @AstId int[comp.shapes.rankOf(defined)];
    for (int dim = subscripts.length - 1; dim >= 0; dim--) {
      subscripts[dim] = context.variable(scope, "i", types.index);
      int first = build.toIndex(context.intrinsic("lbound", defined, build.index(dim + 1L)));
      int last = build.toIndex(context.intrinsic("ubound", defined, build.index(dim + 1L)));
      context.add(
          ast.newDo(
              NONE, NONE, ast.newLoopControl(NONE, NONE, subscripts[dim], first, last, NONE)));
    }
    @SymId
    int[] names = {
      comp.syms.membersAt(declared, 2 * action), comp.syms.membersAt(declared, 2 * action + 1)
    };
    int block = comp.symbols.create("", SymKind.BLOCK, scope.owner(), context.position);
    int selectors =
        subscripts.length == 0
            ? comp.astli.create(defined, used)
            : comp.astli.create(
                build.subscript(defined, subscripts), build.subscript(used, subscripts));
    context.add(ast.newBlock(NONE, NONE, block, names, selectors));
    context.add(comp.syms.actionsAt(declared, action));
    context.add(ast.newEndBlock(NONE, NONE));
    for (int dim = 0; dim < subscripts.length; dim++) {
      context.add(ast.newEndDo(NONE, NONE));
    }
  }
}
