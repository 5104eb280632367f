package org.jflang.flang1.sema.expr;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Aliasing;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Switch;

/** Looks for valid code that is likely a mistake, when that is asked for. */
public final class LintWarnings {
  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final Aliasing aliasing;
  private final AdviceMessages messages;
  private final boolean wanted;

  private final SymSet handedOn = new SymSet();
  private final SymSet typeLenders = new SymSet();

  LintWarnings(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
    aliasing = new Aliasing(comp);
    messages = new AdviceMessages(comp.diagnostics);
    wanted = comp.options.has(Switch.ADVICE);
  }

  /** For a reference to a procedure that has no explicit interface. */
  void noteImplicitCall(@SymId int procedure, @Position int position) {
    if (wanted) {
      messages.implicitInterface(position, syms.name(procedure));
    }
  }

  /** For a name that only its use makes a procedure. */
  void noteImplicitProcedure(@SymId int procedure, @Position int position) {
    if (wanted) {
      messages.implicitProcedure(position, syms.name(procedure));
    }
  }

  /** For a variable whose declaration has a value, but not SAVE. A constant one does no harm. */
  public void checkInitialized(@SymId int variable) {
    if (wanted
        && comp.symbols.is(comp.symbols.unitOf(variable), SymKind.PROCEDURE)
        && syms.has(variable, SymFact.DEFINED)) {
      messages.impliedSave(syms.position(variable), syms.name(variable));
    }
  }

  /** Notes a declaration that types an index, or a statement function's dummy, of its name. */
  void noteLendsType(@SymId int variable) {
    if (wanted) {
      typeLenders.add(variable);
    }
  }

  /** Notes that something else may now give a variable its value. */
  void noteHandedOn(@AstId int value) {
    int root =
        wanted
            ? comp.symbols.root(
                comp.ast.is(value, AstKind.UNARY) ? comp.ast.unaryOperand(value) : value)
            : NONE;
    if (root != NONE) {
      handedOn.add(root);
    }
  }

  /** For when every statement that can see a scope has been checked. */
  public void checkNames(Scope scope) {
    if (!wanted || comp.diagnostics.hasErrors() || syms.first(scope.procedure()) == NONE) {
      return;
    }
    for (int sym : scope.declared()) {
      if (syms.has(sym, SymFlag.CRAY_POINTEE)) {
        syms.set(syms.container(sym), SymFact.REFERENCED);
      }
    }
    for (int sym : scope.declared()) {
      if (comp.symbols.is(sym, SymKind.VARIABLE)
          && syms.container(sym) == NONE
          && !syms.has(sym, SymFact.GENERATED)) {
        checkVariable(sym);
      }
    }
    for (int label : scope.labels().all()) {
      if (scope == scope.unit()
          && syms.value(label) != NONE
          && !syms.has(label, SymFact.REFERENCED)) {
        messages.unusedLabel(syms.position(label), syms.name(label));
      }
    }
  }

  private void checkVariable(@SymId int variable) {
    String name = syms.name(variable);
    int position = syms.position(variable);
    boolean isDummy = syms.has(variable, SymFlag.DUMMY);
    boolean isUsed = syms.has(variable, SymFact.REFERENCED) || typeLenders.contains(variable);
    if (syms.has(variable, SymFlag.RESULT) || syms.intent(variable) == Intent.OUT) {
      if (lacksValue(variable)) {
        messages.resultNotSet(position, name);
      }
    } else if (isDummy && !isUsed) {
      messages.unusedDummyArgument(position, name);
    } else if (!isUsed && !types.isManaged(syms.type(variable))) {
      messages.unusedVariable(position, name);
    }
  }

  private boolean lacksValue(@SymId int variable) {
    int type = syms.type(variable);
    return !aliasing.mayHaveOtherName(variable)
        && !syms.has(variable, SymFlag.BIND_C)
        && !syms.has(variable, SymFact.DEFINED)
        && !handedOn.contains(variable)
        && syms.initial(variable) == NONE
        && !comp.symbols.isPointerOrAllocatable(variable)
        && comp.layout.dataBytes(variable) != 0
        && (types.fitsRegister(type) || types.isCharacter(type));
  }

  /** Looks at what an assignment loses. */
  public void checkAssignment(@DtypeId int type, @AstId int value, @Position int position) {
    int given = comp.ast.type(value);
    if (!wanted) {
      return;
    }
    if (types.isCharacter(type) && types.isCharacter(given)) {
      long length = types.constantLength(type);
      if (length >= 0 && length < types.constantLength(given) && comp.ast.alias(value) != NONE) {
        messages.characterTruncation(position, types.constantLength(given), length);
      }
    } else if (types.isNumeric(type)
        && types.isNumeric(given)
        && isNarrower(type, given)
        && !survives(value, type)) {
      messages.conversion(position, types.describe(given), types.describe(type));
    }
  }

  /** Programs of two ages expect different lengths here, and only {@code -std=} tells which. */
  public void checkInternalWrite(@AstId int file, @Position int position) {
    if (wanted
        && !comp.options.has(Switch.ALWAYS_FIT_STRINGS)
        && !comp.options.has(Switch.NEVER_FIT_STRINGS)
        && comp.symbols.isDeferredString(file)) {
      messages.keptLength(position, syms.name(comp.symbols.whole(file)));
    }
  }

  private boolean isNarrower(@DtypeId int type, @DtypeId int given) {
    if (types.isInteger(type) != types.isInteger(given)) {
      return types.isInteger(type);
    }
    return types.kind(type) < types.kind(given)
        || (types.isComplex(given) && !types.isComplex(type));
  }

  private boolean survives(@AstId int value, @DtypeId int type) {
    int constant = comp.ast.alias(value);
    return constant != NONE
        && constant
            == comp.ast.alias(
                comp.build.convert(comp.build.convert(value, type), comp.ast.type(value)));
  }
}
