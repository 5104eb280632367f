package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jflang.flang1.intrinsics.SpecificIntrinsic;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;

/** Makes real procedures of the specific intrinsics that are passed as arguments or pointed to. */
final class IntrinsicWrappers extends ExpressionCheck {
  private final Map<String, @SymId Integer> wrappers = new HashMap<>();

  IntrinsicWrappers(CheckExpressions exprs) {
    super(exprs);
  }

  /** The IDENT of a function that does what the intrinsic does. */
  @AstId
  int procedureFor(String name, @Position int position) {
    if (!wrappers.containsKey(name)) {
      Optional<SpecificIntrinsic> specific = exprs.intrinsics.specific(name);
      if (specific.isEmpty()) {
        messages.intrinsicNotSpecific(position, name);
        return build.error();
      }
      wrappers.put(name, wrap(name, specific.get(), position));
    }
    return build.ident(wrappers.get(name));
  }

  private @SymId int wrap(String name, SpecificIntrinsic specific, @Position int position) {
    int wrapper = comp.symbols.create(name + "$intrinsic", SymKind.PROCEDURE, NONE, position);
    syms.set(wrapper, SymFact.GENERATED);
    syms.set(wrapper, SymFlag.FUNCTION);
    syms.set(wrapper, SymFlag.PURE);
    syms.set(wrapper, SymFlag.EXPLICIT_INTERFACE);
    SymList variables = new SymList();
    AstList arguments = new AstList();
    for (int type : specific.argumentTypes()) {
      int dummy = variable("a" + (variables.size() + 1), type, SymFlag.DUMMY, wrapper);
      syms.setIntent(dummy, Intent.IN);
      variables.add(dummy);
      arguments.add(build.ident(dummy));
    }
    syms.setMembers(wrapper, variables.toArray());
    int result = variable(name, specific.resultType(), SymFlag.RESULT, wrapper);
    syms.setResult(wrapper, result);
    variables.add(result);
    syms.setLocals(wrapper, variables.toArray());

    int value = exprs.references.intrinsic(name, position, arguments.toArray());
    value = build.convert(value, specific.resultType());
    Body body = new Body(comp, wrapper);
    body.append(ast.newEntry(NONE, NONE, wrapper), position);
    body.append(ast.newAssign(NONE, NONE, build.ident(result), value), position);
    body.append(ast.newEnd(NONE, NONE), position);
    comp.units.add(wrapper);
    return wrapper;
  }

  private @SymId int variable(String name, @DtypeId int type, SymFlag role, @SymId int wrapper) {
    int variable = comp.symbols.create(name, SymKind.VARIABLE, wrapper, syms.position(wrapper));
    syms.setType(variable, type);
    syms.set(variable, role);
    return variable;
  }
}
