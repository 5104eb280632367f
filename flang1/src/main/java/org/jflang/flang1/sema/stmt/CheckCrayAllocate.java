package org.jflang.flang1.sema.stmt;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.intrinsics.CheckIntrinsics;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.runtime.AllocationError;

/** ALLOCATE and DEALLOCATE of Cray pointees, which become MALLOC and FREE of their pointers. */
final class CheckCrayAllocate extends StatementCheck {
  private final Build build;

  CheckCrayAllocate(CheckStatements statements) {
    super(statements);
    build = comp.build;
  }

  /** The pointee that an object of either statement names, or NONE. */
  @SymId
  int pointee(Scope scope, @SynId int object) {
    int name = syn.is(object, SynKind.APPLY) ? syn.applyBase(object) : object;
    int sym =
        syn.is(name, SynKind.NAME) ? scope.lookup(syn.nameText(name), syn.position(name)) : NONE;
    return syms.has(sym, SymFlag.CRAY_POINTEE) && comp.symbols.is(sym, SymKind.VARIABLE)
        ? sym
        : NONE;
  }

  void clear(@AstId int status, @SynId int statement) {
    if (status != NONE) {
      assign(status, build.zero, statement);
    }
  }

  /** The bounds are TRIPLETs, which a pointee takes if it was declared with colons. */
  void allocate(@SymId int pointee, @AstId int[] bounds, @AstId int status, @SynId int object) {
    int position = syn.position(object);
    int rank = syms.has(pointee, SymFlag.BOUNDS_VARY) ? comp.symbols.rank(pointee) : 0;
    if (bounds.length != rank || syms.form(pointee) == ArrayForm.ASSUMED_SIZE) {
      messages.pointeeBounds(position, syms.name(pointee));
      return;
    }
    for (int dim = 0; dim < rank; dim++) {
      int lower = comp.shd.lower(syms.shape(pointee), dim);
      assign(lower, ast.tripletLower(bounds[dim]), object);
      int least = build.binary(Operator.SUB, lower, build.one);
      int upper = build.toIndex(ast.tripletUpper(bounds[dim]));
      assign(
          comp.shd.upper(syms.shape(pointee), dim),
          exprs.references.intrinsic("max", position, upper, least),
          object);
    }
    int pointer = build.ident(syms.container(pointee));
    int bytes = exprs.references.intrinsic("sizeof", position, build.ident(pointee));
    assign(pointer, exprs.references.intrinsic("malloc", position, bytes), object);
    int failed = build.binary(Operator.EQ, pointer, build.integer(ast.type(pointer), 0));
    statements.add(ast.newIfThen(NONE, NONE, failed), object);
    if (status == NONE) {
      statements.add(ast.newFail(NONE, NONE, "ALLOCATE: not enough memory"), object);
    } else {
      assign(status, build.index(AllocationError.NO_MEMORY.code()), object);
    }
    statements.add(ast.newEndIf(NONE, NONE), object);
  }

  void deallocate(@SymId int pointee, @SynId int object) {
    int position = syn.position(object);
    int pointer = build.ident(syms.container(pointee));
    List<ActualArgument> actuals = List.of(ActualArgument.positional(pointer, position));
    int call = new CheckIntrinsics(comp).reference("free", actuals, true, position);
    statements.add(ast.newEvaluate(NONE, NONE, call), object);
    assign(pointer, build.zero, object);
  }

  private void assign(@AstId int variable, @AstId int value, @SynId int source) {
    int converted = build.convert(value, ast.type(variable));
    statements.add(ast.newAssign(NONE, NONE, variable, converted), source);
  }
}
