package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.calls.ActualArgument;
import org.jflang.flang1.calls.Match;
import org.jflang.flang1.calls.Matcher;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;

/**
 * Compares the references that have no interface with the definitions in the same file. Old code
 * relies on mismatches, so they are warnings.
 */
public final class CheckExternalCalls extends ExpressionCheck {
  private static final List<SymFlag> NEED_INTERFACE =
      List.of(SymFlag.ALLOCATABLE, SymFlag.OPTIONAL, SymFlag.POINTER);

  /** The result is NONE for a CALL. */
  private record Call(
      String name, List<ActualArgument> actuals, @DtypeId int result, @Position int position) {}

  private final ExternalMessages mismatches;
  private final List<Call> calls = new ArrayList<>();
  private final Map<String, @SymId Integer> definitions = new HashMap<>();

  CheckExternalCalls(CheckExpressions exprs) {
    super(exprs);
    mismatches = new ExternalMessages(comp.diagnostics);
  }

  /** Notes a program unit or an entry. */
  public void define(@SymId int global) {
    if (comp.symbols.is(global, SymKind.PROCEDURE)) {
      definitions.putIfAbsent(syms.name(global), global);
    }
  }

  void add(
      @SymId int procedure,
      List<ActualArgument> actuals,
      @DtypeId int result,
      @Position int position) {
    if (!syms.has(procedure, SymFlag.DUMMY) && !syms.has(procedure, SymFlag.POINTER)) {
      calls.add(new Call(syms.name(procedure), actuals, result, position));
    }
  }

  /** For when the whole file has been checked. */
  public void compare() {
    if (comp.diagnostics.hasErrors()) {
      return;
    }
    for (Call call : calls) {
      if (definitions.containsKey(call.name())) {
        compareWith(call, definitions.get(call.name()));
      }
    }
  }

  private void compareWith(Call call, @SymId int definition) {
    if (!syms.has(definition, SymFlag.BIND_C) && !agrees(call, definition)) {
      comp.notes.declaration(definition);
    }
  }

  private boolean agrees(Call call, @SymId int definition) {
    int result = syms.type(syms.result(definition));
    String reason = whyInterfaceNeeded(definition);
    if (!reason.isEmpty()) {
      mismatches.interfaceNeeded(call.position(), call.name(), reason);
      return false;
    }
    if (!types.sameTypeAndKind(call.result(), result)) {
      mismatches.resultMismatch(
          call.position(), call.name(), describe(call.result()), describe(result));
      return false;
    }
    Match match =
        exprs.references.match(definition, call.actuals(), Matcher.Mode.SPECIFIC, call.position());
    if (!match.succeeded()) {
      int position =
          match.progress() > 0
              ? call.actuals().get(match.progress() - 1).position()
              : call.position();
      mismatches.argumentMismatch(position, match.explain(call.name()));
    }
    return match.succeeded();
  }

  private String describe(@DtypeId int result) {
    return result == NONE ? "a subroutine" : "a function that returns " + types.describe(result);
  }

  /** "" if the procedure can be called without one. */
  private String whyInterfaceNeeded(@SymId int definition) {
    for (int dummy : syms.members(definition)) {
      String subject = "its argument '" + syms.name(dummy) + "' ";
      for (SymFlag flag : NEED_INTERFACE) {
        if (syms.has(dummy, flag)) {
          return subject + "is " + flag;
        }
      }
      if (syms.form(dummy) == ArrayForm.ASSUMED_SHAPE
          || syms.form(dummy) == ArrayForm.ASSUMED_RANK) {
        return subject + "assumes its shape";
      }
      if (types.isPolymorphic(syms.type(dummy))) {
        return subject + "is polymorphic";
      }
    }
    int result = syms.result(definition);
    return syms.shape(result) != NONE || comp.symbols.isPointerOrAllocatable(result)
        ? "its result is an array, a pointer or allocatable"
        : "";
  }
}
