package org.jflang.flang2.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.flang2.target.ArgumentPassing;
import org.jflang.flang2.target.CallPlan;
import org.jflang.flang2.target.Shape;

/** A signature with its call plan, spelt as LLVM's result and parameters. */
final class Prototype {
  private final Shape result;
  private final List<Shape> arguments;
  private final CallPlan plan;
  private final boolean variadic;
  private final String resultType;
  private final String resultAttributes;
  private final List<String> types = new ArrayList<>();
  private final List<String> parameters = new ArrayList<>();

  /** The two kinds of promises are LLVM attributes, or empty. */
  Prototype(
      Shape result,
      String resultPromises,
      List<Shape> arguments,
      List<String> argumentPromises,
      CallPlan plan,
      boolean variadic) {
    this.result = result;
    this.arguments = arguments;
    this.plan = plan;
    this.variadic = variadic;
    if (plan.result() instanceof ArgumentPassing.Direct direct) {
      resultType = direct.type();
      resultAttributes = direct.attribute() + resultPromises;
    } else {
      resultType =
          plan.result() instanceof ArgumentPassing.InPieces split ? resultType(split) : "void";
      resultAttributes = "";
    }
    if (returnsByAddress()) {
      add("ptr", "noalias sret(" + LlvmSyntax.bytes(result.bytes()) + ")");
    }
    for (int i = 0; i < arguments.size(); i++) {
      addArgument(arguments.get(i), plan.arguments().get(i), argumentPromises.get(i));
    }
  }

  private static String resultType(ArgumentPassing.InPieces passing) {
    return switch (passing.pieces().size()) {
      case 0 -> "void";
      case 1 -> passing.pieces().get(0).type();
      default ->
          passing.pieces().stream()
              .map(ArgumentPassing.Piece::type)
              .collect(Collectors.joining(", ", "{ ", " }"));
    };
  }

  private void addArgument(Shape shape, ArgumentPassing passing, String promises) {
    if (passing instanceof ArgumentPassing.Direct direct) {
      add(direct.type(), direct.attribute() + promises);
    } else if (passing instanceof ArgumentPassing.InPieces split) {
      split.pieces().forEach(piece -> add(piece.type(), ""));
    } else if (passing instanceof ArgumentPassing.OnStack stack) {
      add("ptr", "byval(" + LlvmSyntax.bytes(shape.bytes()) + ") align " + stack.alignment());
    } else {
      add("ptr", "");
    }
  }

  private void add(String type, String attributes) {
    types.add(type);
    parameters.add(attributes.isEmpty() ? type : type + " " + attributes);
  }

  Shape result() {
    return result;
  }

  List<Shape> arguments() {
    return arguments;
  }

  CallPlan plan() {
    return plan;
  }

  boolean returnsByAddress() {
    return plan.result() instanceof ArgumentPassing.ByAddress;
  }

  String resultType() {
    return resultType;
  }

  /** The result's attributes and type. */
  String returned() {
    return resultAttributes.isEmpty() ? resultType : resultAttributes + " " + resultType;
  }

  int parameterCount() {
    return parameters.size();
  }

  /** Whether memory takes part in passing its values. */
  boolean usesMemory() {
    return returnsByAddress() || types.contains("ptr");
  }

  /** What stands between the word {@code call} and the callee. */
  String calledAs() {
    return variadic ? returned() + " (" + withEllipsis(types) + ")" : returned();
  }

  /** The function's type, without attributes. */
  String functionType() {
    return resultType + " (" + withEllipsis(types) + ")";
  }

  /** The parameter list of a declaration. */
  String declared() {
    return withEllipsis(parameters);
  }

  /** The parameters, each followed by its name or its value, in parentheses. */
  String applied(List<String> operands) {
    StringBuilder text = new StringBuilder("(");
    for (int i = 0; i < operands.size(); i++) {
      text.append(i == 0 ? "" : ", ").append(parameters.get(i)).append(' ').append(operands.get(i));
    }
    return text.append(')').toString();
  }

  private String withEllipsis(List<String> list) {
    String ellipsis = list.isEmpty() ? "..." : ", ...";
    return String.join(", ", list) + (variadic ? ellipsis : "");
  }
}
