package org.jflang.flang1.opt.call;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongBinaryOperator;
import org.jflang.flang1.analysis.Address;
import org.jflang.flang1.emit.ComponentFields;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ilm.IlmBinary;

/**
 * The likely values of integers and procedure addresses in the scalar form: whatever was assigned
 * last, with no regard for branches. A guess may be wrong, so code that uses one must test it.
 */
final class LikelyValues {
  /** Extents and strides come from short expressions. */
  private static final int MOST_DEPTH = 12;

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final ComponentFields componentFields;
  private final SymMap<Map<Long, Guess>> known = new SymMap<>();

  /** A number or, if that is not NONE, a procedure. */
  record Guess(long number, @SymId int procedure) {
    static Guess of(long number) {
      return new Guess(number, NONE);
    }
  }

  LikelyValues(Compilation comp, ComponentFields componentFields) {
    this.comp = comp;
    this.componentFields = componentFields;
    ast = comp.ast;
    syms = comp.syms;
  }

  /** Null if there is no guess, or no place. */
  Guess at(StoragePlace place) {
    return place == null ? null : of(place.object()).get(place.offset());
  }

  /** The guesses about an object's storage, by offset. */
  Map<Long, Guess> of(@SymId int object) {
    return known.containsKey(object) ? known.get(object) : Map.of();
  }

  void put(StoragePlace place, Guess guess) {
    if (guess != null) {
      if (!known.containsKey(place.object())) {
        known.put(place.object(), new TreeMap<>());
      }
      known.get(place.object()).put(place.offset(), guess);
    } else if (known.containsKey(place.object())) {
      known.get(place.object()).remove(place.offset());
    }
  }

  void forget(@SymId int object) {
    known.remove(object);
  }

  /** An allocatable that gets a shape of which nothing is known most often had it before. */
  void assign(@AstId int target, @AstId int value) {
    StoragePlace place = placeOf(target);
    if (place != null) {
      Guess guess = guess(value);
      if (guess != null || !syms.has(place.object(), SymFlag.ALLOCATABLE)) {
        put(place, guess);
      }
    }
  }

  /** Where an IDENT or MEMORY lies; null for another node, or if that is not fixed. */
  StoragePlace placeOf(@AstId int node) {
    if (ast.is(node, AstKind.IDENT)) {
      return new StoragePlace(ast.identSym(node), 0);
    }
    if (!ast.is(node, AstKind.MEMORY)) {
      return null;
    }
    ComponentFields.Field field = componentFields.of(node);
    return field != null
        ? new StoragePlace(field.component(), field.offset())
        : addressed(ast.memoryAddress(node));
  }

  /** Where an address leads; null if that is not fixed. */
  StoragePlace addressed(@AstId int address) {
    Address place = Address.of(comp, address);
    return ast.is(place.base(), AstKind.ADDRESS_OF)
        ? new StoragePlace(ast.addressOfSym(place.base()), place.offset())
        : null;
  }

  /** Null if there is none. */
  Guess guess(@AstId int expr) {
    if (ast.is(expr, AstKind.ADDRESS_OF)) {
      int sym = ast.addressOfSym(expr);
      return syms.first(sym) != NONE ? new Guess(0, sym) : null;
    }
    Long number = number(expr, MOST_DEPTH);
    return number == null ? null : Guess.of(number);
  }

  private Long number(@AstId int expr, int depth) {
    if (depth == 0
        || !comp.types.isInteger(ast.type(expr))
        || comp.types.kind(ast.type(expr)) > 8) {
      return null;
    }
    if (comp.constants.isInteger(expr)) {
      return comp.constants.longOf(expr);
    }
    return switch (ast.kind(expr)) {
      case IDENT, MEMORY -> {
        Guess held = at(placeOf(expr));
        yield held == null ? null : Long.valueOf(held.number());
      }
      case CONVERT -> number(ast.convertOperand(expr), depth - 1);
      case PARENS -> number(ast.parensOperand(expr), depth - 1);
      case UNARY ->
          apply((left, right) -> left - right, comp.build.zero, ast.unaryOperand(expr), depth);
      case BINARY ->
          apply(
              operation(ast.binaryOperator(expr)),
              ast.binaryLeft(expr),
              ast.binaryRight(expr),
              depth);
      case MACHINE_BINARY ->
          apply(
              operation(ast.machineBinaryOperator(expr)),
              ast.machineBinaryLeft(expr),
              ast.machineBinaryRight(expr),
              depth);
      default -> null;
    };
  }

  private Long apply(LongBinaryOperator operation, @AstId int left, @AstId int right, int depth) {
    Long one = operation == null ? null : number(left, depth - 1);
    Long other = one == null ? null : number(right, depth - 1);
    return other == null ? null : Long.valueOf(operation.applyAsLong(one, other));
  }

  private static LongBinaryOperator operation(Operator operator) {
    return switch (operator) {
      case ADD -> Long::sum;
      case SUB -> (left, right) -> left - right;
      case MUL -> (left, right) -> left * right;
      case DIV -> (left, right) -> right == 0 ? 0 : left / right;
      default -> null;
    };
  }

  private static LongBinaryOperator operation(IlmBinary operator) {
    return switch (operator) {
      case MAXIMUM -> Math::max;
      case MINIMUM -> Math::min;
      default -> null;
    };
  }
}
