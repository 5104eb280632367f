package org.jflang.flang1.abi;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.TypeWalker;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;

/** Works out what the runtime must do with each component of a type, beyond copying its bytes. */
public final class TypeParts {
  /** A component with more parts than this is walked by a ticket of its own. */
  private static final int MOST_MERGED_PARTS = 16;

  /**
   * A component, perhaps of a component, with the binding that assigns it or NONE. {@code isPlain}
   * says that its elements are nothing but bytes.
   */
  public record Part(
      @SymId int component,
      long offset,
      @SymId int assignment,
      boolean isPlain,
      boolean isParent) {}

  /** The parts of a type, and whether one that lies within it calls a defined assignment. */
  public record Parts(List<Part> list, boolean callsAssignment, boolean isRegular) {}

  private record Holdings(boolean isInert, boolean ownsItself) {}

  private final Compilation comp;
  private final Sym syms;
  private final Types types;
  private final SymMap<Parts> known = new SymMap<>();
  private final SymMap<Holdings> holdings = new SymMap<>();

  TypeParts(Compilation comp) {
    this.comp = comp;
    syms = comp.syms;
    types = comp.types;
  }

  public Parts of(@SymId int type) {
    if (!known.containsKey(type)) {
      known.put(type, find(type));
    }
    return known.get(type);
  }

  /** As the runtime's trait REGULAR. */
  public boolean isRegular(@SymId int type) {
    return of(type).isRegular();
  }

  /** As the runtime's trait INERT. */
  public boolean isInert(@SymId int type) {
    return holdings(type).isInert();
  }

  /** Whether an inert type can own an object of that same type. */
  public boolean ownsItself(@SymId int type) {
    return holdings(type).ownsItself();
  }

  private Holdings holdings(@SymId int type) {
    if (!holdings.containsKey(type)) {
      holdings.put(type, findHoldings(type));
    }
    return holdings.get(type);
  }

  Part describe(@SymId int component) {
    if (syms.has(component, SymFlag.POINTER)) {
      return new Part(component, syms.offset(component), NONE, true, false);
    }
    int assignment = assignmentOf(component);
    boolean isPlain = assignment == NONE && !types.isManaged(syms.type(component));
    return new Part(
        component,
        syms.offset(component),
        assignment,
        isPlain,
        syms.has(component, SymFact.PARENT));
  }

  private Parts find(@SymId int type) {
    List<Part> parts = new ArrayList<>();
    boolean callsAssignment = false;
    for (int component : syms.members(type)) {
      Part part = describe(component);
      if (syms.has(component, SymFlag.ALLOCATABLE)) {
        parts.add(part);
        callsAssignment |=
            syms.has(component, SymFact.SIZED_BY_LENGTH)
                && !part.isPlain()
                && (part.assignment() != NONE
                    || of(comp.dtypes.derivedSym(syms.type(component))).callsAssignment());
      } else if (!part.isPlain()) {
        int inner = comp.dtypes.derivedSym(syms.type(component));
        Parts within = of(inner);
        callsAssignment |= part.assignment() != NONE || within.callsAssignment();
        if (syms.shape(component) != NONE
            || part.assignment() != NONE
            || syms.has(inner, SymFact.FINALIZABLE)
            || within.list().size() > MOST_MERGED_PARTS) {
          parts.add(part);
        } else {
          for (Part each : within.list()) {
            long offset = part.offset() + each.offset();
            parts.add(new Part(each.component(), offset, each.assignment(), each.isPlain(), false));
          }
        }
      }
    }
    boolean isRegular =
        !syms.has(type, SymFact.FINALIZABLE)
            && !syms.has(type, SymFact.HAS_LENGTHS)
            && parts.stream().allMatch(this::isRegularPart);
    return new Parts(parts, callsAssignment, isRegular);
  }

  private boolean isRegularPart(Part part) {
    int component = part.component();
    return part.assignment() == NONE
        && !part.isParent()
        && comp.symbols.corank(component) == 0
        && (syms.has(component, SymFlag.ALLOCATABLE)
            || isRegular(comp.dtypes.derivedSym(syms.type(component))));
  }

  /**
   * The binding of a component's declared type that is consistent with assigning one such component
   * to another. One for its rank goes before an elemental one.
   */
  private @SymId int assignmentOf(@SymId int component) {
    if (!types.isDerived(syms.type(component))) {
      return NONE;
    }
    int type = comp.dtypes.derivedSym(syms.type(component));
    int elemental = NONE;
    for (int ancestor = type; ancestor != NONE; ancestor = types.parentOf(ancestor)) {
      for (int generic : syms.generics(ancestor)) {
        if (!syms.name(generic).equals("assignment(=)")) {
          continue;
        }
        for (int member : syms.members(generic)) {
          int binding = syms.bindingsAt(type, (int) syms.offset(member));
          int procedure = comp.symbols.interfaceOf(binding);
          boolean isCallable =
              !syms.has(binding, SymFlag.ABSTRACT) || types.isPolymorphic(syms.type(component));
          if (isCallable && takes(procedure, component)) {
            if (!syms.has(procedure, SymFlag.ELEMENTAL)) {
              return binding;
            }
            elemental = binding;
          }
        }
      }
    }
    return elemental;
  }

  private boolean takes(@SymId int procedure, @SymId int component) {
    for (int dummy : syms.members(procedure)) {
      boolean ranksAgree =
          syms.has(procedure, SymFlag.ELEMENTAL)
              || syms.form(dummy) == ArrayForm.ASSUMED_RANK
              || comp.symbols.rank(dummy) == comp.symbols.rank(component);
      boolean attributesAgree =
          !syms.has(dummy, SymFlag.POINTER)
              && (!syms.has(dummy, SymFlag.ALLOCATABLE)
                  || (syms.has(component, SymFlag.ALLOCATABLE)
                      && syms.type(dummy) == syms.type(component)));
      if (!ranksAgree || !attributesAgree || !accepts(syms.type(dummy), syms.type(component))) {
        return false;
      }
    }
    return true;
  }

  private boolean accepts(@DtypeId int dummy, @DtypeId int actual) {
    if (!types.isDerived(dummy) || !types.isPolymorphic(dummy)) {
      return types.isPolymorphic(dummy) || types.sameTypeAndKind(dummy, actual);
    }
    int ancestor = comp.dtypes.derivedSym(actual);
    while (ancestor != NONE && ancestor != comp.dtypes.derivedSym(dummy)) {
      ancestor = types.parentOf(ancestor);
    }
    return ancestor != NONE;
  }

  private Holdings findHoldings(@SymId int type) {
    if (TypeWalker.any(
        comp,
        types.derived(type),
        this::isHeld,
        held -> types.isPolymorphic(held) || !isRegular(comp.dtypes.derivedSym(held)))) {
      return new Holdings(false, true);
    }
    boolean ownsItself = false;
    for (int component : syms.members(type)) {
      ownsItself |=
          isHeld(component)
              && TypeWalker.any(
                  comp,
                  syms.type(component),
                  this::isHeld,
                  held -> comp.dtypes.derivedSym(held) == type);
    }
    return new Holdings(true, ownsItself);
  }

  private boolean isHeld(@SymId int component) {
    return !syms.has(component, SymFlag.POINTER) && types.isManaged(syms.type(component));
  }
}
