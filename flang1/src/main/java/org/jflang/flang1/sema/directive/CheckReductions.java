package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Map;
import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Combiner;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Modifier;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;

/** Makes the REDUCED nodes of a reduction clause. */
final class CheckReductions {
  private static final Map<String, Combiner> INTRINSIC =
      Map.ofEntries(
          Map.entry("operator(+)", Combiner.ADD),
          Map.entry("operator(-)", Combiner.ADD),
          Map.entry("operator(*)", Combiner.MUL),
          Map.entry("operator(.and.)", Combiner.LAND),
          Map.entry("operator(.or.)", Combiner.LOR),
          Map.entry("operator(.eqv.)", Combiner.LEQV),
          Map.entry("operator(.neqv.)", Combiner.LNEQV),
          Map.entry("max", Combiner.MAX),
          Map.entry("min", Combiner.MIN),
          Map.entry("iand", Combiner.IAND),
          Map.entry("ior", Combiner.IOR),
          Map.entry("ieor", Combiner.IEOR));

  private final DirectiveContext context;
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Types types;
  private final Build build;
  private final Scope outer;
  private final DataEnvironment data;

  /** The data environment is null for TASK_REDUCTION, which makes no copies. */
  CheckReductions(DirectiveContext context, Scope outer, DataEnvironment data) {
    this.context = context;
    this.outer = outer;
    this.data = data;
    comp = context.comp;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
  }

  @AstId
  int clause(OpenMpConstruct.Given clause) {
    Clauses clauses = new Clauses(comp, clause.node());
    String operation = ast.namedText(clauses.operandOr(clause.node(), Modifier.OPERATION, NONE));
    AstList items = new AstList();
    for (int item : clauses.itemsOf(clause.node())) {
      int reduced = item(clause.kind(), operation, item, context.syn.position(clause.written()));
      if (reduced != NONE) {
        items.add(reduced);
      }
    }
    return ast.newClause(
        NONE,
        NONE,
        clause.kind(),
        ast.clauseModifiers(clause.node()),
        Clauses.listOf(comp, items.toArray()));
  }

  /** NONE after a message. */
  private @AstId int item(Clause kind, String operation, @AstId int item, @Position int position) {
    int type = ast.type(item);
    int declared =
        type == NONE
            ? NONE
            : CheckDeclarativeDirectives.findReduction(comp, outer, operation, type);
    Combiner combiner =
        declared != NONE ? Combiner.DECLARED : INTRINSIC.get(intrinsicName(operation, position));
    int identity = combiner == null || type == NONE ? NONE : identity(combiner, type);
    if ((declared == NONE && identity == NONE) || types.isPolymorphic(type)) {
      context.messages.noReduction(
          position, operation, type == NONE ? "a procedure" : types.describe(type));
      return NONE;
    }
    if (data == null) {
      return ast.newReduced(NONE, NONE, item, NONE, NONE, combiner, declared, identity);
    }
    int variable = data.original(item);
    boolean isFurtherPart = ast.is(item, AstKind.SUBSCRIPT) && data.isListedIn(variable, kind);
    if (!isFurtherPart && !data.list(variable, kind, position)) {
      return NONE;
    }
    int copy = data.copyOf(variable, lastBound(variable, item), position);
    if (copy == variable) {
      return NONE;
    }
    boolean isPointer = syms.has(variable, SymFlag.POINTER);
    return ast.newReduced(
        NONE,
        NONE,
        like(item, variable),
        like(item, isPointer ? data.targetOf(copy, variable, position) : copy),
        isPointer ? build.ident(copy) : NONE,
        combiner,
        declared,
        identity);
  }

  /** The same part of another variable. */
  private @AstId int like(@AstId int item, @SymId int variable) {
    return ast.is(item, AstKind.SUBSCRIPT)
        ? build.subscript(build.ident(variable), comp.asd.subscripts(ast.subscriptSubscripts(item)))
        : build.ident(variable);
  }

  private @AstId int lastBound(@SymId int variable, @AstId int item) {
    if (syms.form(variable) != ArrayForm.ASSUMED_SIZE || !ast.is(item, AstKind.SUBSCRIPT)) {
      return NONE;
    }
    int last = comp.asd.subscript(ast.subscriptSubscripts(item), comp.symbols.rank(variable) - 1);
    return ast.is(last, AstKind.TRIPLET) ? ast.tripletUpper(last) : last;
  }

  /** USE may have renamed an intrinsic, and a variable may have taken its name. */
  private String intrinsicName(String operation, @Position int position) {
    int sym = outer.peek(operation, position);
    if (comp.symbols.is(sym, SymKind.VARIABLE) || comp.symbols.is(sym, SymKind.CONSTANT)) {
      return "";
    }
    return comp.symbols.is(sym, SymKind.INTRINSIC) ? syms.name(sym) : operation;
  }

  /** NONE if the operation does not apply to the type, or the type has a default value. */
  private @AstId int identity(Combiner combiner, @DtypeId int type) {
    boolean isOrdered = types.isIntegral(type) || types.isReal(type);
    int identity =
        switch (combiner) {
          case ADD -> types.isNumeric(type) ? build.zero : NONE;
          case MUL -> types.isNumeric(type) ? build.one : NONE;
          case LAND, LEQV -> types.isLogical(type) ? build.logical(true) : NONE;
          case LOR, LNEQV -> types.isLogical(type) ? build.logical(false) : NONE;
          case IAND -> types.isIntegral(type) ? build.index(-1) : NONE;
          case IOR, IEOR -> types.isIntegral(type) ? build.zero : NONE;
          case MIN -> isOrdered ? huge(type) : NONE;
          case MAX ->
              isOrdered
                  ? build.binary(
                      Operator.SUB,
                      build.unary(Operator.NEG, huge(type)),
                      build.convert(build.index(types.isIntegral(type) ? 1 : 0), type))
                  : NONE;
          case DECLARED ->
              types.isLogical(type)
                  ? build.logical(false)
                  : types.isNumeric(type) ? build.zero : NONE;
        };
    return identity == NONE ? NONE : build.folded(build.convert(identity, type));
  }

  private @AstId int huge(@DtypeId int type) {
    return context.exprs.references.intrinsic(
        "huge", context.position, build.convert(build.zero, type));
  }
}
