package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.analysis.Cloner;
import org.jflang.flang1.calls.Characteristics;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynUnitForm;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.ShdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymToSym;
import org.jflang.shared.ids.SynId;

/** The definition of a separate module procedure, which has a symbol apart from its interface's. */
final class SeparateProcedure extends DeclarationCheck {
  private static final List<SymFlag> PROCEDURE_FLAGS =
      List.of(
          SymFlag.BIND_C,
          SymFlag.ELEMENTAL,
          SymFlag.EXPLICIT_INTERFACE,
          SymFlag.FUNCTION,
          SymFlag.PURE,
          SymFlag.RECURSIVE,
          SymFlag.SIMPLE,
          SymFlag.SUBROUTINE);

  private final Scope scope;
  private final @SymId int procedure;
  private final SymToSym copies = new SymToSym();
  private @SymId int model = NONE;

  SeparateProcedure(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    procedure = scope.owner();
  }

  /** Whether a subprogram or interface body has MODULE in its first statement. */
  static boolean isMarked(DeclarationContext context, @SynId int unit) {
    Syn syn = context.syn;
    return syn.unitForm(unit) == SynUnitForm.MODULE_PROCEDURE
        || (syn.unitHeading(unit) != NONE
            && context.find(syn.headingAttributes(syn.unitHeading(unit)), SynAttribute.MODULE)
                != NONE);
  }

  void findInterface() {
    int position = syms.position(procedure);
    int found = scope.host().lookupNonGeneric(syms.name(procedure), position);
    if (syms.has(found, SymFlag.SEPARATE) && scope.liesIn(syms.owner(found))) {
      model = found;
      syms.setContainer(procedure, model);
    } else {
      context.procedureMessages.noSeparateInterface(position, syms.name(procedure));
    }
  }

  /** For a definition that repeats the heading and the dummies' declarations. */
  void checkAgreement() {
    if (model == NONE) {
      return;
    }
    String reason =
        syms.has(procedure, SymFlag.BIND_C) != syms.has(model, SymFlag.BIND_C)
            ? "only one is BIND(C)"
            : new Characteristics(comp).difference(procedure, model, 0);
    if (reason.isEmpty() && syms.nonRecursive(procedure) != syms.nonRecursive(model)) {
      context.constraints.prefixDiffers(
          syms.position(procedure), syms.name(procedure), "being NON_RECURSIVE");
    } else if (reason.isEmpty()
        && !syms.linkName(procedure).isEmpty()
        && !syms.linkName(procedure).equals(syms.linkName(model))) {
      context.constraints.prefixDiffers(
          syms.position(procedure), syms.name(procedure), "its binding label");
    } else if (!reason.isEmpty()) {
      context.procedureMessages.separateDiffers(
          syms.position(procedure), syms.name(procedure), reason);
    }
  }

  /** For MODULE PROCEDURE: declares copies of the interface's dummies and result. */
  void takeHeading() {
    for (SymFlag flag : PROCEDURE_FLAGS) {
      if (syms.has(model, flag)) {
        syms.set(procedure, flag);
      }
    }
    syms.setNonRecursive(procedure, syms.nonRecursive(model));
    SymList dummies = new SymList();
    for (int dummy : syms.members(model)) {
      dummies.add(copyOf(dummy));
    }
    syms.setMembers(procedure, dummies.toArray());
    if (syms.result(model) != NONE) {
      syms.setResult(procedure, copyOf(syms.result(model)));
    }
  }

  /** The scope comes to own each copy after those that its bounds and length need. */
  private @SymId int copyOf(@SymId int original) {
    if (copies.get(original) != NONE) {
      return copies.get(original);
    }
    int copy =
        comp.symbols.create(
            syms.name(original), syms.kind(original), procedure, syms.position(procedure));
    copies.put(original, copy);
    syms.setFlags(copy, syms.flags(original));
    syms.clear(copy, SymFlag.EXPLICIT_INTERFACE);
    syms.setFacts(copy, syms.facts(original));
    syms.clear(copy, SymFact.IMPORTED);
    syms.setModel(copy, comp.symbols.interfaceOf(original));
    syms.setForm(copy, syms.form(original));
    syms.setIntent(copy, syms.intent(original));
    syms.setType(copy, copyOfType(syms.type(original)));
    syms.setShape(copy, copyOfShape(syms.shape(original)));
    syms.setCoshape(copy, copyOfShape(syms.coshape(original)));
    if (syms.kind(copy) != SymKind.ALTERNATE_RETURN) {
      scope.bind(syms.name(copy), copy);
      scope.own(copy);
    }
    return copy;
  }

  private @ShdId int copyOfShape(@ShdId int shape) {
    return comp.shapes.ofBounds(
        rewritten(comp.shd.lowers(shape)), rewritten(comp.shd.uppers(shape)));
  }

  private @DtypeId int copyOfType(@DtypeId int type) {
    if (types.isDerived(type) && comp.dtypes.derivedLengths(type) != NONE) {
      return types.withLengths(
          comp.dtypes.derivedSym(type),
          types.isPolymorphic(type),
          rewritten(comp.argt.arguments(comp.dtypes.derivedLengths(type))));
    }
    return types.hasLengthForm(type, LengthForm.EXPLICIT)
        ? types.characterOfLength(types.kind(type), rewritten(comp.dtypes.characterLength(type)))
        : type;
  }

  private @AstId int[] rewritten(@AstId int[] bounds) {
    for (int dim = 0; dim < bounds.length; dim++) {
      bounds[dim] = rewritten(bounds[dim]);
    }
    return bounds;
  }

  private @AstId int rewritten(@AstId int expr) {
    return new Cloner(comp, this::withOwnDummy).copy(expr);
  }

  /** What stands for a constant or a dummy of the interface; NONE for any other node. */
  private @AstId int withOwnDummy(@AstId int expr) {
    Ast ast = comp.ast;
    if (ast.alias(expr) != NONE) {
      return expr;
    }
    int sym = ast.is(expr, AstKind.IDENT) ? ast.identSym(expr) : NONE;
    return syms.owner(sym) == model && syms.has(sym, SymFlag.DUMMY)
        ? comp.build.ident(copyOf(sym))
        : NONE;
  }
}
