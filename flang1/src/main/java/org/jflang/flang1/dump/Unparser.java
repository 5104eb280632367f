package org.jflang.flang1.dump;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.arena.FieldValues;
import org.jflang.shared.arena.Schema;
import org.jflang.shared.ids.ArgtId;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstliId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmLicence;

/** Spells AST nodes as Fortran. What Fortran has no words for looks like a call. */
final class Unparser {
  private static final int BRIEF_DEPTH = 6;

  private final Compilation comp;
  private final Ast ast;
  private final ConstantText constants;
  private final StatementText statements;
  private final OperationText operations;
  private int depthLeft = Integer.MAX_VALUE;

  /** In the subscripts of an ELEMENT, the index type goes without saying. */
  private boolean omitsIndexKind;

  Unparser(Compilation comp) {
    this.comp = comp;
    ast = comp.ast;
    constants = new ConstantText(comp);
    statements = new StatementText(comp, this);
    operations = new OperationText(comp, this);
  }

  int depthLeft() {
    return depthLeft;
  }

  static String lower(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /**
   * The node with its deep operands left out, so that a table of all nodes stays linear in size.
   */
  String brief(@AstId int node) {
    depthLeft = BRIEF_DEPTH;
    String text = of(node);
    depthLeft = Integer.MAX_VALUE;
    return text;
  }

  /** The empty string for NONE. */
  String of(@AstId int node) {
    if (node == NONE || depthLeft == 0) {
      return node == NONE ? "" : "...";
    }
    depthLeft--;
    String text = ast.isStmt(node) ? statements.of(node) : expression(node);
    depthLeft++;
    return text;
  }

  /** The bounds of a shape, with {@code ?} for one that is not known. */
  String shape(@ShdId int shape) {
    StringJoiner text = new StringJoiner(", ", "(", ")");
    for (int dim = 0; dim < comp.shapes.rank(shape); dim++) {
      int stride = comp.shd.stride(shape, dim);
      boolean plain = stride == NONE || comp.constants.is(stride, 1);
      text.add(
          bound(comp.shd.lower(shape, dim))
              + ":"
              + bound(comp.shd.upper(shape, dim))
              + (plain ? "" : ":" + bound(stride)));
    }
    return text.toString();
  }

  /** An expression of the index type, whose kind goes without saying. */
  String bound(@AstId int expr) {
    if (expr != NONE && comp.constants.isInteger(expr)) {
      return Long.toString(comp.constants.longOf(expr));
    }
    return expr == NONE ? "?" : of(expr);
  }

  /** A symbol's name; a label that the compiler made gets one. */
  String name(@SymId int sym) {
    String name = comp.syms.name(sym);
    if (sym != NONE && comp.specializations.variant(sym)) {
      return name + "$" + sym;
    }
    return name.isEmpty() && sym != NONE ? lower(comp.syms.kind(sym)) + "$" + sym : name;
  }

  String type(@DtypeId int type) {
    return comp.types.describe(type).toLowerCase(Locale.ROOT);
  }

  /** Nodes parted by commas; an absent one leaves its place empty, unless it is at the end. */
  String list(@AstId int... nodes) {
    int count = nodes.length;
    while (count > 0 && nodes[count - 1] == NONE) {
      count--;
    }
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < count; i++) {
      text.add(of(nodes[i]));
    }
    return text.toString();
  }

  private String expression(@AstId int node) {
    if (omitsIndexKind && ast.type(node) == comp.types.index) {
      if (ast.is(node, AstKind.CONSTANT)) {
        return bound(node);
      }
      if (ast.is(node, AstKind.CONVERT)
          && ast.isLvalue(ast.convertOperand(node))
          && comp.types.isInteger(ast.type(ast.convertOperand(node)))) {
        return of(ast.convertOperand(node));
      }
    }
    return switch (ast.kind(node)) {
      case CONSTANT -> constants.of(ast.constantValue(node));
      case IDENT -> name(ast.identSym(node));
      case SUBSCRIPT ->
          call(of(ast.subscriptArray(node)), comp.asd.subscripts(ast.subscriptSubscripts(node)));
      case MEMBER -> of(ast.memberParent(node)) + "%" + name(ast.memberComponent(node));
      case BINDING_REF ->
          (ast.bindingRefObject(node) == NONE ? "" : of(ast.bindingRefObject(node)))
              + "%"
              + name(ast.bindingRefBinding(node));
      case SUBSTRING ->
          "%s(%s:%s)"
              .formatted(
                  of(ast.substringParent(node)),
                  of(ast.substringFirst(node)),
                  of(ast.substringLast(node)));
      case COMPLEX_PART ->
          of(ast.complexPartParent(node)) + (ast.complexPartImaginary(node) ? "%im" : "%re");
      case COINDEXED ->
          of(ast.coindexedParent(node)) + "[" + items(ast.coindexedCosubscripts(node)) + "]";
      case UNARY -> operations.unary(ast.unaryOperator(node), ast.unaryOperand(node));
      case BINARY -> operations.binary(node);
      case PARENS -> call("", ast.parensOperand(node));
      case CONVERT -> conversion("", node, ast.convertOperand(node));
      case CALL -> call(of(ast.callCallee(node)), arguments(ast.callArguments(node)));
      case INTRINSIC -> call(lower(ast.intrinsicId(node)), arguments(ast.intrinsicArguments(node)));
      case CONDITIONAL ->
          "(%s ? %s : %s)"
              .formatted(
                  of(ast.conditionalCondition(node)),
                  of(ast.conditionalIfTrue(node)),
                  of(ast.conditionalIfFalse(node)));
      case ARRAY_CONSTRUCTOR -> "[" + items(ast.arrayConstructorItems(node)) + "]";
      case STRUCTURE_CONSTRUCTOR ->
          call(
              name(comp.dtypes.derivedSym(ast.type(node))),
              arguments(ast.structureConstructorValues(node)));
      case ADDRESS_OF -> "&" + name(ast.addressOfSym(node));
      case CONSTANT_ADDRESS -> "&" + constants.of(ast.constantAddressValue(node));
      case OFFSET -> operations.offset(node);
      case MEMORY ->
          ast.is(ast.memoryAddress(node), AstKind.ELEMENT)
              ? element(ast.memoryAddress(node))
              : type(ast.type(node)) + "{" + of(ast.memoryAddress(node)) + "}";
      case ELEMENT -> "&" + element(node);
      case ACCESS -> array(node);
      case MACHINE_UNARY ->
          call("%" + lower(ast.machineUnaryOperator(node)), ast.machineUnaryOperand(node));
      case MACHINE_BINARY ->
          call(
              "%"
                  + lower(ast.machineBinaryOperator(node))
                  + (ast.machineBinaryLicence(node) == IlmLicence.REORDER ? ":reorder" : ""),
              ast.machineBinaryLeft(node),
              ast.machineBinaryRight(node));
      case MACHINE_COMPARE ->
          call(
              "%" + lower(ast.machineCompareCondition(node)),
              ast.machineCompareLeft(node),
              ast.machineCompareRight(node));
      case MACHINE_CONVERT ->
          conversion(
              "%" + lower(ast.machineConvertMethod(node)) + ":",
              node,
              ast.machineConvertOperand(node));
      case MATH -> call("%" + lower(ast.mathFunction(node)), arguments(ast.mathOperands(node)));
      case MAKE_COMPLEX -> call("", ast.makeComplexReal(node), ast.makeComplexImaginary(node));
      case SELECT ->
          call("merge", ast.selectIfTrue(node), ast.selectIfFalse(node), ast.selectCondition(node));
      case STACK_STORAGE -> call("%stack", ast.stackStorageBytes(node));
      case MACHINE_ATOMIC ->
          call(
              "%atomic_" + lower(ast.machineAtomicOperation(node)),
              ast.machineAtomicAddress(node),
              ast.machineAtomicOperand(node),
              ast.machineAtomicExpected(node));
      case PLAIN_CALL -> plainCall(node);
      case RUNTIME_CALL ->
          call(ast.runtimeCallEntry(node).symbol(), arguments(ast.runtimeCallArguments(node)));
      default -> part(node);
    };
  }

  private String element(@AstId int node) {
    boolean outer = omitsIndexKind;
    omitsIndexKind = true;
    String text =
        call(of(ast.elementArray(node)), comp.asd.subscripts(ast.elementSubscripts(node)));
    omitsIndexKind = outer;
    return text;
  }

  /**
   * An array goes by its variable's name if it is all of that variable, and else by its address.
   */
  private String array(@AstId int access) {
    int variable = ast.accessVariable(access);
    int base = ast.accessBase(access);
    boolean isWhole =
        comp.symbols.rank(variable) == comp.astli.count(ast.accessStrides(access))
            && !ast.is(base, AstKind.ELEMENT)
            && !ast.is(base, AstKind.OFFSET);
    return isWhole || (ast.is(base, AstKind.IDENT) && ast.identSym(base) == variable)
        ? name(variable)
        : "{" + of(base) + "}";
  }

  private String part(@AstId int node) {
    return switch (ast.kind(node)) {
      case TRIPLET ->
          of(ast.tripletLower(node))
              + ":"
              + of(ast.tripletUpper(node))
              + optional(":", ast.tripletStride(node));
      case LOOP_CONTROL ->
          of(ast.loopControlIndex(node))
              + " = "
              + list(
                  ast.loopControlFirst(node), ast.loopControlLast(node), ast.loopControlStep(node));
      case IMPLIED_DO ->
          "(" + items(ast.impliedDoItems(node)) + ", " + of(ast.impliedDoControl(node)) + ")";
      case LABEL_REF -> "*" + name(ast.labelRefLabel(node));
      case SWITCH_CASE -> ast.switchCaseValue(node) + " => " + name(ast.switchCaseLabel(node));
      case ALLOCATION -> of(ast.allocationObject(node)) + bounds(ast.allocationBounds(node));
      case IO_VALUE -> lower(ast.ioValueSpecifier(node)) + "=" + of(ast.ioValueValue(node));
      case IO_RESULT -> lower(ast.ioResultSpecifier(node)) + "=" + of(ast.ioResultVariable(node));
      case INTERNAL_FILE ->
          "unit="
              + of(ast.internalFileVariable(node))
              + optional(", count=", ast.internalFileBytes(node));
      case ASSIGNED_FORMAT ->
          "fmt="
              + of(ast.assignedFormatSelector(node))
              + " "
              + bounds(ast.assignedFormatCases(node));
      case NAMELIST_GROUP -> "nml=" + name(ast.namelistGroupGroup(node));
      default -> bySchema(node);
    };
  }

  /** Whether a field of a node is one of its kind's own. */
  static boolean isOperand(Schema.Field field) {
    return !field.mutable() && !field.name().equals("type") && !field.name().equals("shape");
  }

  /** Any kind of node, as a call with a keyword for each of its own fields. */
  String bySchema(@AstId int node) {
    StringJoiner text = new StringJoiner(", ", lower(ast.kind(node)) + "(", ")");
    for (Schema.Field field : ast.layoutOf(node).fields()) {
      if (isOperand(field) && !FieldValues.isDefault(ast, node, field)) {
        List<String> words = FieldValues.get(ast, node, field, id -> row(field.table(), id));
        text.add(field.name() + "=" + String.join(" ", words));
      }
    }
    return text.toString();
  }

  /** What a row of any table means; the empty string if its fields say it all. */
  @SuppressWarnings("subtyping")
  String row(String table, int id) {
    return switch (table) {
      case "Ast" -> of(id);
      case "Std" -> of(comp.std.ast(id));
      case "Shd" -> shape(id);
      case "Asd" -> call("", comp.asd.subscripts(id));
      case "Argt" -> call("", arguments(id));
      case "Astli" -> bounds(id);
      case "Sym" -> name(id);
      case "Dtype" -> type(id);
      case "Const" -> constants.of(id);
      default -> "";
    };
  }

  private String conversion(String prefix, @AstId int node, @AstId int operand) {
    int type = ast.type(node);
    String function =
        switch (comp.dtypes.kind(type)) {
          case INTEGER -> "int";
          case UNSIGNED -> "uint";
          case COMPLEX -> "cmplx";
          default -> lower(comp.dtypes.kind(type));
        };
    int kind = comp.types.kind(type);
    return prefix + function + "(" + of(operand) + (kind == 0 ? ")" : ", " + kind + ")");
  }

  private String plainCall(@AstId int node) {
    int callee = ast.plainCallCallee(node);
    String name =
        ast.is(callee, AstKind.ADDRESS_OF) ? name(ast.addressOfSym(callee)) : call("", callee);
    return call(name, arguments(ast.plainCallArguments(node)));
  }

  String optional(String prefix, @AstId int node) {
    return node == NONE ? "" : prefix + of(node);
  }

  String call(String name, @AstId int... arguments) {
    return name + "(" + list(arguments) + ")";
  }

  @AstId
  int[] arguments(@ArgtId int list) {
    return comp.argt.arguments(list);
  }

  String items(@AstliId int list) {
    return list(comp.astli.items(list));
  }

  String bounds(@AstliId int list) {
    return list == NONE ? "" : "(" + items(list) + ")";
  }
}
