package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;

/** The bounds and lengths that constant LEN parameters give to the components of one object. */
public final class ComponentSizes {
  private final Compilation comp;
  private final Sym syms;
  private final SymToConst lengths = new SymToConst();

  private ComponentSizes(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
  }

  /** Gives an expression's value, or NONE. */
  public interface Evaluation {
    @ConstId
    int valueOf(@AstId int expr);
  }

  /** For a type with its list of lengths. Those that have no value stay unknown. */
  public static ComponentSizes ofType(Compilation comp, @DtypeId int type, Evaluation evaluation) {
    ComponentSizes sizes = new ComponentSizes(comp);
    @SymId int[] parameters = comp.types.lengthParameters(comp.dtypes.derivedSym(type));
    @AstId int[] given = comp.argt.arguments(comp.dtypes.derivedLengths(type));
    for (int i = 0; i < given.length; i++) {
      sizes.lengths.put(parameters[i], evaluation.valueOf(given[i]));
    }
    return sizes;
  }

  /** For a STRUCTURE, which holds its lengths among its components. */
  public static ComponentSizes ofConstant(Compilation comp, @ConstId int structure) {
    ComponentSizes sizes = new ComponentSizes(comp);
    for (int part = structure; part != NONE; ) {
      int type = comp.dtypes.derivedSym(comp.consts.type(part));
      for (int i = 0; i < comp.syms.membersCount(type); i++) {
        int parameter = sizes.parameterIn(comp.syms.membersAt(type, i));
        if (parameter != NONE) {
          sizes.lengths.put(parameter, comp.consts.structureComponentsAt(part, i));
        }
      }
      part = comp.types.parentOf(type) == NONE ? NONE : comp.consts.structureComponentsAt(part, 0);
    }
    return sizes;
  }

  /** For a designator of derived type, by the declarations of its parts. */
  public static ComponentSizes ofDesignator(Compilation comp, @AstId int object) {
    Ast ast = comp.ast;
    if (ast.is(object, AstKind.SUBSCRIPT)) {
      return ofDesignator(comp, ast.subscriptArray(object));
    }
    if (!ast.is(object, AstKind.MEMBER)) {
      return ofType(comp, ast.type(object), ast::alias);
    }
    return ofDesignator(comp, ast.memberParent(object)).within(ast.memberComponent(object));
  }

  /** For a component of derived type. */
  public ComponentSizes within(@SymId int component) {
    return syms.has(component, SymFact.PARENT)
        ? this
        : ofType(comp, syms.type(component), this::valueOf);
  }

  /** The LEN parameter that a component holds, or NONE. */
  private @SymId int parameterIn(@SymId int component) {
    for (int parameter : syms.typeParameters(syms.owner(component))) {
      if (syms.container(parameter) == component) {
        return parameter;
      }
    }
    return NONE;
  }

  /** The value of a component that holds a LEN parameter, or NONE. */
  public @ConstId int lengthIn(@SymId int component) {
    return lengths.get(parameterIn(component));
  }

  /** NONE if it is not known. */
  public @ConstId int valueOf(@AstId int expr) {
    return expr == NONE ? NONE : comp.folder.evaluate(expr, lengths);
  }

  /** A component as it is declared, and not as it is held. */
  public @SymId int declared(@SymId int component) {
    return syms.has(component, SymFact.SIZED_BY_LENGTH) ? syms.template(component) : component;
  }

  /** The bounds that are not known stay as they are declared. */
  public @ShdId int shape(@SymId int component) {
    int shape = syms.shape(declared(component));
    @AstId int[] lowers = comp.shd.lowers(shape);
    @AstId int[] uppers = comp.shd.uppers(shape);
    for (int dim = 0; dim < lowers.length; dim++) {
      lowers[dim] = folded(lowers[dim]);
      uppers[dim] = folded(uppers[dim]);
    }
    return shape == NONE ? NONE : comp.shapes.ofBounds(lowers, uppers);
  }

  /** So does such a length. */
  public @DtypeId int type(@SymId int component) {
    int type = syms.type(declared(component));
    return comp.types.hasLengthForm(type, LengthForm.EXPLICIT)
        ? comp.types.characterOfLength(
            comp.types.kind(type), folded(comp.dtypes.characterLength(type)))
        : type;
  }

  private @AstId int folded(@AstId int expr) {
    int value = valueOf(expr);
    return value == NONE ? expr : comp.build.constant(value);
  }
}
