package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Set;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.sema.expr.LocalCopies;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynLocality;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.ids.SynId;

/**
 * The locality specifications of one DO CONCURRENT. Variables that are LOCAL or LOCAL_INIT become
 * those of a block around the loop's body. Iterations run in turn, so the others need nothing.
 */
final class CheckLocality extends StatementCheck {
  private final Scope outer;
  private final CheckLoops.Header header;
  private final SymSet specified = new SymSet();
  private final @SynId int loop;
  private final Set<String> named = new HashSet<>();
  private final AstList initializations = new AstList();
  private Scope inner;

  CheckLocality(CheckStatements statements, CheckLoops.Header header, @SynId int loop) {
    super(statements);
    this.header = header;
    outer = header.scope;
    this.loop = loop;
    inner = outer;
  }

  void checkBody() {
    boolean hasDefault = false;
    for (int locality : syn.doConcurrentLocality(loop)) {
      if (syn.localityWhich(locality) == SynLocality.DEFAULT_NONE) {
        if (hasDefault) {
          messages.defaultRepeated(syn.position(locality));
        }
        hasDefault = true;
      }
      for (int name : syn.localityVariables(locality)) {
        specify(locality, name);
      }
    }
    int before = statements.list.body().last();
    checkStatements();
    if (hasDefault) {
      requireLocalities(before);
    }
  }

  private void checkStatements() {
    if (inner == outer) {
      statements.checkAll(outer, syn.doConcurrentBody(loop));
      return;
    }
    syms.setLocals(inner.owner(), inner.declared());
    statements.add(ast.newBlock(NONE, NONE, inner.owner(), new @SymId int[0], NONE), loop);
    statements.list.inBlock(
        inner.owner(),
        () -> {
          for (int initialization : initializations.toArray()) {
            statements.add(initialization, loop);
          }
          statements.checkAll(inner, syn.doConcurrentBody(loop));
        });
    statements.list.add(ast.newEndBlock(NONE, NONE), syn.doConcurrentEnd(loop));
  }

  /** For the statements after one, which are the loop's. */
  private void requireLocalities(@StdId int before) {
    for (int stmt = comp.std.next(before); stmt != NONE; stmt = comp.std.next(stmt)) {
      for (int name : AstWalker.all(ast, node -> ast.is(node, AstKind.IDENT), comp.std.ast(stmt))) {
        int sym = ast.identSym(name);
        if (isOuterVariable(sym) && specified.add(sym)) {
          messages.localityNeeded(comp.std.position(stmt), syms.name(sym));
        }
      }
    }
  }

  private boolean isOuterVariable(@SymId int sym) {
    int owner = syms.owner(sym);
    return comp.symbols.is(sym, SymKind.VARIABLE)
        && !syms.has(sym, SymFact.GENERATED)
        && (!comp.symbols.is(owner, SymKind.BLOCK) || outer.liesIn(owner));
  }

  private void specify(@SynId int locality, @SynId int name) {
    SynLocality which = syn.localityWhich(locality);
    String text = syn.nameText(name);
    if (!named.add(text) || outer.lookupLocal(text) != NONE) {
      messages.repeatedName(syn.position(name), text);
      return;
    }
    int variable = exprs.entity(outer, name);
    if (exprs.failed(variable)) {
      return;
    }
    int original = comp.symbols.whole(variable);
    specified.add(original);
    boolean isLocal = which == SynLocality.LOCAL || which == SynLocality.LOCAL_INIT;
    if (!comp.symbols.isVariable(variable)
        || (isLocal && !canBeLocal(original))
        || (which == SynLocality.REDUCE && !canBeReduced(original))) {
      messages.badLocality(syn.position(name), text, which.name());
    } else if (which == SynLocality.REDUCE) {
      checkReduction(syn.localityOperation(locality), variable, name);
    } else if (isLocal) {
      checkLocal(which, variable, name);
      int copy = comp.build.ident(declareLike(original, name));
      if (which == SynLocality.LOCAL_INIT) {
        initializations.add(
            syms.has(original, SymFlag.POINTER)
                ? ast.newPointerAssign(NONE, NONE, copy, variable, NONE)
                : ast.newAssign(NONE, NONE, copy, variable));
      }
    }
  }

  private void checkLocal(SynLocality which, @AstId int variable, @SynId int name) {
    int sym = ast.identSym(variable);
    String reason = "";
    if (comp.symbols.corank(sym) > 0) {
      reason = "it is a coarray";
    } else if (types.mayOwnStorage(syms.type(sym)) && !syms.has(sym, SymFlag.POINTER)) {
      reason = "it has an allocatable component";
    } else if (syms.has(sym, SymFlag.PROTECTED) && !outer.liesIn(syms.owner(sym))) {
      reason = "it is PROTECTED";
    } else if (which == SynLocality.LOCAL && isInHeader(variable)) {
      reason = "the loop's header uses it";
    }
    if (!reason.isEmpty()) {
      messages.unfitLocality(syn.position(name), syn.nameText(name), which.name(), reason);
    }
  }

  private boolean isInHeader(@AstId int variable) {
    return AstWalker.any(ast, node -> node == variable, comp.astli.items(header.controls))
        || AstWalker.mentions(ast, header.mask, variable);
  }

  private void checkReduction(@SynId int operation, @AstId int variable, @SynId int name) {
    int type = ast.type(variable);
    String spelling = syn.nameText(operation);
    boolean suits =
        switch (spelling) {
          case "operator(+)", "operator(*)" -> types.isNumeric(type);
          case "operator(.and.)", "operator(.or.)", "operator(.eqv.)", "operator(.neqv.)" ->
              types.isLogical(type);
          case "iand", "ieor", "ior" -> types.isIntegral(type);
          case "max", "min" ->
              types.isIntegral(type) || types.isReal(type) || types.isCharacter(type);
          default -> false;
        };
    if (!suits) {
      messages.unfitLocality(
          syn.position(name),
          syn.nameText(name),
          "REDUCE",
          spelling + " is no reduction of " + types.describe(type));
    } else if (syms.has(ast.identSym(variable), SymFlag.ASYNCHRONOUS)
        || syms.form(ast.identSym(variable)) == ArrayForm.ASSUMED_SIZE) {
      messages.unfitLocality(
          syn.position(name),
          syn.nameText(name),
          "REDUCE",
          "it is ASYNCHRONOUS or of assumed size");
    } else {
      exprs.definability.checkValue(outer, variable, syn.position(name));
    }
  }

  private boolean canBeReduced(@SymId int variable) {
    return !types.isDerived(syms.type(variable))
        && syms.intent(variable) != Intent.IN
        && !syms.has(variable, SymFlag.OPTIONAL)
        && !syms.has(variable, SymFlag.VOLATILE);
  }

  private boolean canBeLocal(@SymId int variable) {
    int type = syms.type(variable);
    boolean needsCare =
        types.isPolymorphic(type)
            || (types.isDerived(type)
                && syms.has(comp.dtypes.derivedSym(type), SymFact.FINALIZABLE));
    return (!needsCare || syms.has(variable, SymFlag.POINTER))
        && !syms.has(variable, SymFlag.ALLOCATABLE)
        && (!types.isPolymorphic(syms.type(variable)) || syms.has(variable, SymFlag.POINTER))
        && !syms.has(variable, SymFlag.OPTIONAL)
        && syms.intent(variable) != Intent.IN
        && syms.form(variable) != ArrayForm.ASSUMED_SIZE;
  }

  private @SymId int declareLike(@SymId int original, @SynId int name) {
    int position = syn.position(name);
    if (inner == outer) {
      inner = outer.child(comp.symbols.create("", SymKind.BLOCK, outer.owner(), position));
    }
    int copy = new LocalCopies(exprs).declare(inner, original, position);
    inner.bind(syn.nameText(name), copy);
    return copy;
  }
}
