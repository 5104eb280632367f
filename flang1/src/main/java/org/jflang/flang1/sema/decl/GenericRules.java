package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.calls.OverloadIndex;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/** What the standard asks of the specifics of one generic. */
final class GenericRules extends DeclarationCheck {
  static final String ASSIGNMENT = "assignment(=)";

  private final ProcedureMessages messages;
  private final @SymId int generic;
  private final String name;
  private final SymMap<@Position Integer> listed = new SymMap<>();

  GenericRules(DeclarationContext context, @SymId int generic) {
    super(context);
    this.generic = generic;
    messages = context.procedureMessages;
    name = syms.name(generic);
  }

  /** Compares the specifics with those that a module or a parent type has under the same name. */
  void checkAgainst(@SymId int[] inherited) {
    SymSet own = new SymSet();
    SymSet all = new SymSet();
    for (int specific : syms.members(generic)) {
      own.add(specific);
      all.add(specific);
    }
    for (int specific : inherited) {
      all.add(specific);
    }
    if (all.size() == own.size() || comp.diagnostics.hasErrors()) {
      return;
    }
    OverloadIndex overloads = new OverloadIndex(comp, all.toArray());
    for (int specific : own.toArray()) {
      for (int rival : overloads.rivals(specific)) {
        if (!own.contains(rival)
            && !syms.name(rival).equals(syms.name(specific))
            && comp.symbols.interfaceOf(rival) != NONE
            && !areDistinct(rival, specific)
            && (isOperation() || new Distinguishability(comp).shareReference(rival, specific))) {
          context.constraints.indistinct(
              placeOf(specific), syms.name(rival), syms.name(specific), name);
          comp.notes.declaration(generic);
          return;
        }
      }
    }
  }

  /** Notes where an interface block or GENERIC statement names a specific. */
  void noteListed(@SymId int specific, @Position int position) {
    listed.put(specific, position);
  }

  private @Position int placeOf(@SymId int specific) {
    return listed.containsKey(specific) ? listed.get(specific) : syms.position(generic);
  }

  void check() {
    @SymId int[] specifics = syms.members(generic);
    for (int specific : specifics) {
      if (syms.has(specific, SymFact.ERRONEOUS)) {
        return;
      }
    }
    for (int specific : specifics) {
      if (isOperation()
          && comp.symbols.is(specific, SymKind.BINDING)
          && syms.passed(specific) == 0) {
        context.constraints.conflict(
            syms.position(generic), syms.name(specific), "part of " + name, "NOPASS");
      }
      if (name.startsWith("read(") || name.startsWith("write(")) {
        checkTransfer(specific);
      } else if (isOperation()) {
        checkOperation(specific);
      } else if (isFunction(specific) != isFunction(specifics[0])) {
        messages.genericMixes(syms.position(generic), name);
        return;
      }
    }
    OverloadIndex overloads = new OverloadIndex(comp, specifics);
    for (int later : specifics) {
      for (int earlier : overloads.rivals(later)) {
        if (earlier == later) {
          break;
        }
        if (areAlike(earlier, later)) {
          messages.ambiguousSpecifics(placeOf(later), syms.name(earlier), syms.name(later), name);
          comp.notes.declaration(generic);
          return;
        }
        if (areDistinct(earlier, later)) {
          continue;
        }
        if (isOperation() || new Distinguishability(comp).shareReference(earlier, later)) {
          context.constraints.indistinct(
              placeOf(later), syms.name(earlier), syms.name(later), name);
          comp.notes.declaration(generic);
          return;
        }
        comp.messages.nonstandard(
            syms.position(generic), "a generic whose specifics differ only in argument order");
      }
    }
  }

  private boolean areDistinct(@SymId int one, @SymId int other) {
    Distinguishability distinctions = new Distinguishability(comp);
    return isOperation()
        ? distinctions.byPosition(one, other)
        : distinctions.byArguments(one, other);
  }

  private boolean isOperation() {
    return name.endsWith(")");
  }

  private boolean isFunction(@SymId int specific) {
    return syms.has(comp.symbols.interfaceOf(specific), SymFlag.FUNCTION);
  }

  private void checkTransfer(@SymId int specific) {
    boolean isFormatted = name.endsWith("(formatted)");
    if (isFunction(specific)
        || syms.membersCount(comp.symbols.interfaceOf(specific)) != (isFormatted ? 6 : 4)) {
      messages.operatorSpecific(
          syms.position(generic),
          syms.name(specific),
          name,
          "a subroutine of (object, unit, "
              + (isFormatted ? "iotype, v_list, " : "")
              + "iostat, iomsg)");
    } else {
      new OperandRules(context, generic, specific).checkTransfer();
    }
  }

  private void checkOperation(@SymId int specific) {
    int count = syms.membersCount(comp.symbols.interfaceOf(specific));
    boolean isAssignment = name.equals(ASSIGNMENT);
    boolean onlyUnary = name.equals("operator(.not.)");
    boolean either =
        name.equals("operator(+)") || name.equals("operator(-)") || isDefinedOperator();
    boolean countFits = either ? count == 1 || count == 2 : count == (onlyUnary ? 1 : 2);
    if (!countFits || isFunction(specific) == isAssignment) {
      String arguments =
          either ? "one or two arguments" : onlyUnary ? "one argument" : "two arguments";
      messages.operatorSpecific(
          syms.position(generic),
          syms.name(specific),
          name,
          (isAssignment ? "a subroutine of " : "a function of ") + arguments);
    } else {
      new OperandRules(context, generic, specific).checkOperation();
    }
  }

  private boolean isDefinedOperator() {
    return name.startsWith("operator(.") && !name.matches("operator\\(\\.(not|and|or|n?eqv)\\.\\)");
  }

  /**
   * Whether some reference certainly fits both: position for position their dummies are alike, as
   * far as either needs arguments.
   */
  private boolean areAlike(@SymId int one, @SymId int other) {
    int first = comp.symbols.interfaceOf(one);
    int second = comp.symbols.interfaceOf(other);
    if (syms.has(first, SymFlag.ELEMENTAL) != syms.has(second, SymFlag.ELEMENTAL)
        || (syms.passed(one) != syms.passed(other) && !isOperation())) {
      return false;
    }
    int needed = Math.max(neededArguments(first), neededArguments(second));
    if (needed > Math.min(syms.membersCount(first), syms.membersCount(second))) {
      return false;
    }
    for (int i = 0; i < needed; i++) {
      if (!areAlikeData(syms.membersAt(first, i), syms.membersAt(second, i))) {
        return false;
      }
    }
    return true;
  }

  private int neededArguments(@SymId int procedure) {
    int count = syms.membersCount(procedure);
    while (count > 0 && syms.has(syms.membersAt(procedure, count - 1), SymFlag.OPTIONAL)) {
      count--;
    }
    return count;
  }

  private boolean areAlikeData(@SymId int one, @SymId int other) {
    return comp.symbols.is(one, SymKind.VARIABLE)
        && comp.symbols.is(other, SymKind.VARIABLE)
        && syms.ignored(one).isEmpty()
        && syms.ignored(other).isEmpty()
        && syms.type(one) != types.error
        && types.sameTypeAndKind(syms.type(one), syms.type(other))
        && comp.symbols.rank(one) == comp.symbols.rank(other)
        && !(comp.symbols.isPointerOrAllocatable(one)
            && comp.symbols.isPointerOrAllocatable(other)
            && syms.has(one, SymFlag.POINTER) != syms.has(other, SymFlag.POINTER));
  }
}
