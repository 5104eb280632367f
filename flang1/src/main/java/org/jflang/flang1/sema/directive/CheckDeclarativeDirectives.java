package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;

/** The directives of a specification part, checked after its declarations. */
public final class CheckDeclarativeDirectives {
  private final Compilation comp;
  private final CheckExpressions exprs;
  private final Syn syn;
  private final Sym syms;
  private final Scope scope;
  private final OpenMpMessages messages;

  public CheckDeclarativeDirectives(Compilation comp, CheckExpressions exprs, Scope scope) {
    this.comp = comp;
    this.exprs = exprs;
    this.scope = scope;
    syn = comp.syn;
    syms = comp.syms;
    messages = new OpenMpMessages(comp.diagnostics);
  }

  static boolean isDeclaration(String directive) {
    return directive.startsWith("declare ")
        || directive.equals("threadprivate")
        || directive.equals("requires");
  }

  /** On the host, and without vector variants, the other declarations change nothing. */
  public void check(@SynId int directive) {
    switch (syn.openmpName(directive)) {
      case "threadprivate" -> {
        for (int item : syn.openmpArguments(directive)) {
          threadprivate(item);
        }
      }
      case "declare reduction" -> reduction(directive);
      default -> {}
    }
  }

  private void threadprivate(@SynId int item) {
    if (syn.is(item, SynKind.COMMON_NAME)) {
      String name = syn.nameText(syn.commonNameName(item));
      if (scope.findCommon(name) == NONE) {
        messages.unknownCommon(syn.position(item), name);
      } else {
        syms.set(scope.findCommon(name), SymFlag.THREADPRIVATE);
      }
    } else if (syn.is(item, SynKind.NAME)) {
      int sym = scope.lookupData(syn.nameText(item), syn.position(item));
      boolean isObject = comp.symbols.is(sym, SymKind.VARIABLE) || syms.has(sym, SymFlag.POINTER);
      if (!isObject
          || syms.owner(sym) != scope.owner()
          || syms.has(sym, SymFlag.DUMMY)
          || syms.has(sym, SymFlag.RESULT)
          || syms.container(sym) != NONE
          || comp.layout.storageBytes(sym) == Layout.UNKNOWN) {
        messages.badThreadprivate(syn.position(item), syn.nameText(item));
      } else {
        syms.set(sym, SymFlag.THREADPRIVATE);
        syms.set(sym, SymFlag.SAVE);
      }
    } else {
      messages.notAVariable(syn.position(item));
    }
  }

  /**
   * No Fortran name is spelt like this, but it passes through hosts and modules as a generic does.
   */
  private static String genericName(String operation) {
    return "reduction(" + operation + ")";
  }

  /** The REDUCTION symbol for an operation and a type, or NONE. */
  static @SymId int findReduction(
      Compilation comp, Scope scope, String operation, @DtypeId int type) {
    for (int generic : scope.generics(genericName(operation))) {
      for (int declared : comp.syms.members(generic)) {
        if (comp.types.sameTypeAndKind(comp.syms.type(declared), type)) {
          return declared;
        }
      }
    }
    return NONE;
  }

  private void reduction(@SynId int directive) {
    String name = genericName(syn.nameText(syn.openmpArgumentsAt(directive, 0)));
    int position = syn.position(directive);
    int generic =
        scope.lookupLocal(name) != NONE
            ? scope.lookupLocal(name)
            : scope.declare(name, SymKind.GENERIC, position);
    SymList members = new SymList();
    members.addAll(syms.members(generic));
    @SynId int[] clauses = syn.openmpClauses(directive);
    for (int typeSpec : syn.clauseArguments(clauses[0])) {
      int declared = comp.symbols.create(name, SymKind.REDUCTION, scope.owner(), position);
      syms.setType(declared, exprs.references.valueType(exprs.typeSpec(scope, typeSpec)));
      SymList names = new SymList();
      AstList actions = new AstList();
      actions.add(action(declared, clauses[1], List.of("omp_out", "omp_in"), names));
      if (clauses.length > 2) {
        actions.add(action(declared, clauses[2], List.of("omp_priv", "omp_orig"), names));
      }
      syms.setMembers(declared, names.toArray());
      syms.setActions(declared, actions.toArray());
      members.add(declared);
    }
    syms.setMembers(generic, members.toArray());
  }

  private @AstId int action(
      @SymId int declared, @SynId int clause, List<String> operands, SymList names) {
    Scope inner = scope.construct();
    for (String operand : operands) {
      names.add(inner.declare(operand, SymKind.VARIABLE, syn.position(clause)));
      syms.setType(names.last(), syms.type(declared));
    }
    int statement = syn.clauseArgumentsAt(clause, 0);
    if (syn.is(statement, SynKind.CALL)) {
      return comp.ast.newEvaluate(
          NONE,
          NONE,
          exprs.references.subroutine(
              inner, syn.callProcedure(statement), syn.callArguments(statement)));
    }
    int position = syn.position(statement);
    int target = exprs.variable(inner, syn.assignmentTarget(statement));
    int value = exprs.check(inner, syn.assignmentValue(statement));
    int call =
        exprs.failed(target, value)
            ? NONE
            : exprs.definedAssignment(
                inner,
                ActualArgument.positional(target, position),
                ActualArgument.positional(value, position));
    if (call != NONE) {
      return comp.ast.newDefinedAssign(NONE, NONE, call);
    }
    if (comp.ast.shape(target) == NONE) {
      value = exprs.asScalar(value, position);
    } else {
      exprs.checkConformance(comp.ast.shape(target), comp.ast.shape(value), position);
    }
    return comp.ast.newAssign(
        NONE, NONE, target, exprs.convertForAssignment(value, comp.ast.type(target), position));
  }
}
