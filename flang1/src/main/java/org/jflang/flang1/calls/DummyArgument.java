package org.jflang.flang1.calls;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Intent;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.SymId;

/** What a dummy argument asks of its actual. It is made from a symbol or from a table row. */
public record DummyArgument(
    String name,
    boolean optional,
    Intent intent,
    Attribute attribute,
    TypePattern type,
    RankPattern rank) {

  /** An attribute that the actual must share. */
  public enum Attribute {
    NONE,
    POINTER,
    ALLOCATABLE
  }

  /** The dummies of a procedure with an explicit interface, or of a statement function. */
  public static List<DummyArgument> allOf(Compilation comp, @SymId int procedure) {
    int described = comp.symbols.interfaceOf(procedure);
    List<DummyArgument> dummies = new ArrayList<>();
    for (int dummy : comp.syms.members(described == NONE ? procedure : described)) {
      dummies.add(of(comp, dummy));
    }
    return dummies;
  }

  public static DummyArgument of(Compilation comp, @SymId int dummy) {
    Sym syms = comp.syms;
    TypePattern type;
    RankPattern rank = RankPattern.ANY;
    if (comp.symbols.is(dummy, SymKind.ALTERNATE_RETURN)) {
      type = new TypePattern.Label();
    } else if (comp.symbols.isProcedure(dummy)) {
      type = new TypePattern.Procedure(dummy);
    } else {
      String ignored = syms.ignored(dummy);
      type =
          ignored.contains("t") || ignored.contains("k")
              ? new TypePattern.Loose(syms.type(dummy), ignored.contains("t"))
              : new TypePattern.Declared(syms.type(dummy));
      rank = ignored.contains("r") ? RankPattern.ANY : RankPattern.of(comp, dummy);
    }
    Attribute attribute = Attribute.NONE;
    if (syms.has(dummy, SymFlag.POINTER)) {
      attribute = Attribute.POINTER;
    } else if (syms.has(dummy, SymFlag.ALLOCATABLE)) {
      attribute = Attribute.ALLOCATABLE;
    }
    boolean optional = syms.has(dummy, SymFlag.OPTIONAL);
    return new DummyArgument(syms.name(dummy), optional, syms.intent(dummy), attribute, type, rank);
  }

  public DummyArgument asOptional() {
    return new DummyArgument(name, true, intent, attribute, type, rank);
  }

  public DummyArgument with(Intent other) {
    return new DummyArgument(name, optional, other, attribute, type, rank);
  }

  public DummyArgument with(Attribute other) {
    return new DummyArgument(name, optional, intent, other, type, rank);
  }

  public boolean isDefined() {
    return intent == Intent.OUT || intent == Intent.INOUT;
  }
}
