package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.DesignatorPath;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;

/**
 * How a procedure is declared or called, as the text that {@code -fcheck=calls} compares. Its form
 * is laid down in {@code runtime/program/calls.c}. A scalar and an array that travel alike are
 * described alike, since sizes are compared apart.
 */
public final class CallSignatures {
  /** The description that fits any other. */
  private static final String ANY = "";

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final Types types;

  public CallSignatures(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
  }

  /** That of a procedure whose interface is explicit. */
  public String ofProcedure(@SymId int procedure) {
    StringBuilder text = new StringBuilder(resultOf(procedure));
    for (int dummy : syms.members(procedure)) {
      boolean defines = syms.intent(dummy) == Intent.OUT || syms.intent(dummy) == Intent.INOUT;
      text.append(line(defines ? '!' : ' ', declared(dummy), syms.name(dummy)));
    }
    return text.toString();
  }

  /**
   * An explicit interface stands for the arguments, since the compiler has compared them with it.
   */
  public String ofCall(@AstId int call) {
    int described = comp.symbols.calleeInterface(call);
    @AstId int[] actuals = comp.symbols.actuals(call);
    StringBuilder text =
        new StringBuilder(
            described != NONE
                ? resultOf(described)
                : result(ast.type(call) == NONE ? null : type(ast.type(call))));
    for (int i = 0; i < actuals.length; i++) {
      String name = actuals[i] == NONE ? "" : DesignatorPath.of(comp, actuals[i]);
      text.append(
          described != NONE
              ? line(' ', declared(syms.membersAt(described, i)), name)
              : line(isValue(actuals[i]) ? '=' : ' ', actual(actuals[i]), name));
    }
    return text.toString();
  }

  private boolean isValue(@AstId int actual) {
    return ast.isExpr(actual)
        && !actual(actual).equals(ANY)
        && !comp.symbols.isVariable(actual)
        && !comp.symbols.namesProcedure(actual);
  }

  private static String line(char sign, String description, String name) {
    return sign + description + "\t" + (name.isEmpty() ? "an expression" : name) + "\n";
  }

  private String resultOf(@SymId int procedure) {
    int result = syms.result(procedure);
    if (result == NONE) {
      return result(null);
    }
    boolean isExplicitArray = syms.form(result) == ArrayForm.EXPLICIT;
    return result(declared(result) + (isExplicitArray ? ", DIMENSION" : ""));
  }

  private static String result(String description) {
    return line(' ', description == null ? "a subroutine" : "a function of " + description, "");
  }

  private String actual(@AstId int actual) {
    if (ast.is(actual, AstKind.LABEL_REF)) {
      return "a label";
    }
    if (comp.symbols.namesProcedure(actual)) {
      return "a procedure";
    }
    boolean isWrapped =
        ast.is(actual, AstKind.UNARY)
            && (ast.unaryOperator(actual) == Operator.VAL
                || ast.unaryOperator(actual) == Operator.REF);
    boolean isBits =
        comp.consts.is(ast.alias(actual), ConstKind.BYTES)
            || comp.consts.is(ast.alias(actual), ConstKind.BOZ);
    return isWrapped || isBits ? ANY : type(ast.type(actual));
  }

  private String declared(@SymId int object) {
    if (comp.symbols.is(object, SymKind.ALTERNATE_RETURN)) {
      return "a label";
    }
    if (comp.symbols.isProcedure(object)) {
      return syms.has(object, SymFlag.POINTER) ? "a procedure pointer" : "a procedure";
    }
    int type = syms.type(object);
    if (type(type).equals(ANY) || !syms.ignored(object).isEmpty()) {
      return ANY;
    }
    // A binding's passed object has another type in each procedure that overrides it.
    String text = types.isPolymorphic(type) ? "polymorphic" : type(type);
    ArrayForm form = syms.form(object);
    if (form == ArrayForm.ASSUMED_RANK) {
      text += ", DIMENSION(..)";
    } else if (form == ArrayForm.ASSUMED_SHAPE || form == ArrayForm.DEFERRED) {
      text += ", DIMENSION(:" + ",:".repeat(comp.symbols.rank(object) - 1) + ")";
    }
    for (SymFlag attribute : List.of(SymFlag.POINTER, SymFlag.ALLOCATABLE, SymFlag.VALUE)) {
      text += syms.has(object, attribute) ? ", " + attribute : "";
    }
    return text;
  }

  private String type(@DtypeId int type) {
    if (types.isCharacter(type)) {
      return types.kind(type) == 1 ? "CHARACTER" : "CHARACTER(KIND=" + types.kind(type) + ")";
    }
    if (types.isDerived(type)) {
      return types.describe(types.derived(comp.dtypes.derivedSym(type)));
    }
    return types.isPolymorphic(type) || (types.fitsRegister(type) && type != types.address)
        ? types.describe(type)
        : ANY;
  }
}
