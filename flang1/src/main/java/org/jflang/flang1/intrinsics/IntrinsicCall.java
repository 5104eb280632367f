package org.jflang.flang1.intrinsics;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.calls.DummyArgument;
import org.jflang.flang1.calls.Match;
import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Shapes;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;
import org.jflang.shared.target.Target;

/** A reference whose arguments have matched a row. They are counted in the order of its dummies. */
final class IntrinsicCall {
  final Compilation comp;
  final Types types;
  final Shapes shapes;
  final Build build;

  /** The type that a module gives the procedure's name, or NONE. */
  @DtypeId int declaredType = NONE;

  private final Ast ast;
  private final IntrinsicMessages messages;
  private final String name;
  private final List<DummyArgument> dummies;
  private final @AstId int[] values;
  private final @Position int[] positions;
  private final @Position int position;
  private final @ShdId int elementalShape;
  private boolean failed;

  /** The match was made with {@code matched}, which may lack one of the dummies. */
  IntrinsicCall(
      Compilation comp,
      String name,
      List<DummyArgument> dummies,
      List<DummyArgument> matched,
      Match match,
      @Position int position) {
    this.comp = comp;
    this.name = name;
    this.dummies = dummies;
    this.position = position;
    types = comp.types;
    shapes = comp.shapes;
    build = comp.build;
    ast = comp.ast;
    messages = new IntrinsicMessages(comp.diagnostics);
    elementalShape = match.elementalShape();
    values = new @AstId int[dummies.size()];
    positions = new @Position int[dummies.size()];
    @AstId int[] given = match.values();
    for (int i = 0, next = 0; i < values.length && next < given.length; i++) {
      if (dummies.get(i).name().equals(matched.get(next).name())) {
        values[i] = given[next];
        positions[i] = match.position(next++);
      }
    }
  }

  int count() {
    return values.length;
  }

  DummyArgument dummy(int index) {
    return dummies.get(index);
  }

  /** The place of the dummy with this name, or -1. */
  int indexOf(String dummy) {
    for (int i = 0; i < values.length; i++) {
      if (dummies.get(i).name().equals(dummy)) {
        return i;
      }
    }
    return -1;
  }

  boolean has(int index) {
    return index >= 0 && values[index] != NONE;
  }

  @AstId
  int arg(int index) {
    return values[index];
  }

  void replace(int index, @AstId int value) {
    values[index] = value;
  }

  @DtypeId
  int type(int index) {
    return ast.type(values[index]);
  }

  int kind(int index) {
    return types.kind(type(index));
  }

  /** An argument's type, less any length expression. */
  @DtypeId
  int valueType(int index) {
    return types.hasVariableLength(type(index))
        ? types.characterOfUnknownLength(kind(index))
        : type(index);
  }

  @ShdId
  int shape(int index) {
    return ast.shape(values[index]);
  }

  int rank(int index) {
    return shapes.rank(shape(index));
  }

  /** An argument's extents, with UNKNOWN for those that are not constant. */
  long[] extents(int index) {
    return shapes.constantExtents(shape(index));
  }

  /** The variable or component that an argument names as a whole, or NONE. */
  @SymId
  int whole(int index) {
    return comp.symbols.whole(values[index]);
  }

  boolean hasForm(int index, ArrayForm form) {
    return whole(index) != NONE && comp.syms.form(whole(index)) == form;
  }

  boolean isConstant(int index) {
    return has(index) && comp.constants.isInteger(values[index]);
  }

  long constant(int index) {
    return comp.constants.longOf(values[index]);
  }

  @ShdId
  int elementalShape() {
    return elementalShape;
  }

  /** The type that the KIND argument chooses in the category of a default type. */
  @DtypeId
  int ofKind(@DtypeId int otherwise) {
    int index = indexOf("kind");
    if (!has(index) || !require(isConstant(index), index, "be a scalar constant")) {
      return otherwise;
    }
    long kind = constant(index);
    Target target = comp.options.target();
    DtypeKind category = comp.dtypes.kind(otherwise);
    List<Integer> kinds =
        switch (category) {
          case INTEGER, UNSIGNED -> target.integerKinds();
          case LOGICAL -> target.logicalKinds();
          case CHARACTER -> List.of(1, 4);
          default -> target.realKinds();
        };
    if (kind != (int) kind || !kinds.contains((int) kind)) {
      messages.intrinsicKind(positions[index], name, category.name(), kind);
      failed = true;
      return otherwise;
    }
    return switch (category) {
      case INTEGER -> types.integer((int) kind);
      case UNSIGNED -> types.unsigned((int) kind);
      case LOGICAL -> types.logical((int) kind);
      case CHARACTER -> types.character((int) kind, 1);
      case REAL -> types.real((int) kind);
      default -> types.complex((int) kind);
    };
  }

  @DtypeId
  int integerOfKind() {
    return ofKind(types.defaultInteger);
  }

  @DtypeId
  int unsignedOfKind() {
    return ofKind(types.unsigned(types.kind(types.defaultInteger)));
  }

  @DtypeId
  int defaultInteger() {
    return types.defaultInteger;
  }

  @DtypeId
  int defaultLogical() {
    return types.defaultLogical;
  }

  /** Complains, once for a reference, that an argument "must ..."; gives the condition. */
  boolean require(boolean condition, int index, String requirement) {
    if (!condition && !failed) {
      messages.intrinsicArgument(positions[index], name, dummy(index).name(), requirement);
    }
    failed |= !condition;
    return condition;
  }

  /** The same for a requirement that Classic Flang does not check. */
  void expect(boolean condition, int index, String requirement) {
    if (!condition && !failed && comp.options.has(Switch.PERMISSIVE)) {
      messages.intrinsicArgumentDoubtful(positions[index], name, dummy(index).name(), requirement);
    } else {
      require(condition, index, requirement);
    }
  }

  /** Complains of a constant argument outside a range. */
  void requireRange(int index, long least, long most) {
    if (!failed && isConstant(index) && (constant(index) < least || constant(index) > most)) {
      messages.intrinsicArgumentRange(
          positions[index], name, dummy(index).name(), least, most, constant(index));
      failed = true;
    }
  }

  void requireNotNegative(int index) {
    require(!isConstant(index) || constant(index) >= 0, index, "not be negative");
  }

  void requirePresent(int index, String reason) {
    if (!has(index) && !failed) {
      messages.intrinsicArgumentNeeded(position, name, dummy(index).name(), reason);
      failed = true;
    }
  }

  /** An argument, if it is there and no scalar, must have this shape. */
  void requireConforming(int index, @ShdId int shape, String whose) {
    if (has(index) && rank(index) > 0) {
      boolean conforms = shape != NONE && shapes.mayConform(shape(index), shape);
      require(conforms, index, "be a scalar or have the shape of " + whose);
    }
  }

  void nonstandard(String feature) {
    comp.messages.nonstandard(position, feature);
  }

  boolean failed() {
    return failed;
  }

  @AstId
  int error() {
    return build.error();
  }

  /** The INTRINSIC node with all the arguments. */
  @AstId
  int node(Intrinsic id, @DtypeId int type, @ShdId int shape) {
    return failed ? error() : build.intrinsic(type, shape, id, values);
  }

  /** The first argument as a value of another type, which is never a variable. */
  @AstId
  int converted(@DtypeId int type) {
    if (failed) {
      return error();
    }
    if (DummyPatterns.isBits(comp, arg(0))) {
      return bitsAs(0, type);
    }
    // Parentheses also take its lower bounds from a whole array.
    boolean stays = types.sameTypeAndKind(type(0), type);
    boolean isWholeArray = whole(0) != NONE && rank(0) > 0;
    return build.convert(stays || isWholeArray ? build.parens(arg(0)) : arg(0), type);
  }

  /** A BOZ or Hollerith argument as a constant of a type. */
  @AstId
  int bitsAs(int index, @DtypeId int type) {
    return build.constant(new ConstantConversions(comp).typed(ast.alias(arg(index)), type));
  }

  /** Gives numeric arguments the largest kind among them, which is an extension if they differ. */
  void unifyKinds(int count) {
    int widest = type(0);
    for (int i = 1; i < count; i++) {
      if (has(i) && !types.sameTypeAndKind(widest, type(i))) {
        require(
            types.isUnsigned(widest) == types.isUnsigned(type(i)),
            i,
            "be " + types.describe(widest));
        nonstandard("a mixture of kinds in '" + name + "'");
        boolean wider =
            types.isReal(widest) == types.isReal(type(i))
                ? kind(i) > types.kind(widest)
                : types.isReal(type(i));
        widest = wider ? type(i) : widest;
      }
    }
    for (int i = 0; i < count; i++) {
      // One that may be absent is converted when it has been found present.
      if (has(i) && !(dummy(i).optional() && comp.syms.has(whole(i), SymFlag.OPTIONAL))) {
        replace(i, build.convert(arg(i), widest));
      }
    }
  }
}
