package org.jflang.flang1.tables;

import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.DtypeList;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/** Searches a type and the types of its components, to any depth, though they form cycles. */
public final class TypeWalker {
  /** A question about a type. */
  public interface TypeTest {
    boolean test(@DtypeId int type);
  }

  /** A question about a component. */
  public interface ComponentTest {
    boolean test(@SymId int component);
  }

  private TypeWalker() {}

  /** Whether a type passes a test, or one does to which the chosen components lead. */
  public static boolean any(
      Compilation comp, @DtypeId int type, ComponentTest isFollowed, TypeTest test) {
    SymSet seen = new SymSet();
    DtypeList pending = new DtypeList();
    pending.add(type);
    while (!pending.isEmpty()) {
      int next = pending.removeLast();
      if (test.test(next)) {
        return true;
      }
      if (comp.types.isDerived(next) && seen.add(comp.dtypes.derivedSym(next))) {
        for (int component : comp.syms.members(comp.dtypes.derivedSym(next))) {
          if (isFollowed.test(component)) {
            pending.add(comp.syms.type(component));
          }
        }
      }
    }
    return false;
  }
}
