package org.jflang.flang1.analysis;

import java.util.stream.Stream;
import org.jflang.flang1.tables.Clause;
import org.jflang.flang1.tables.Modifier;
import org.jflang.shared.ilm.IlmMemoryOrder;

/** The memory orders that clauses ask for. */
public final class MemoryOrders {
  private MemoryOrders() {}

  public static IlmMemoryOrder of(Clauses clauses, Modifier otherwise) {
    if (clauses.has(Clause.RELEASE)) {
      return IlmMemoryOrder.RELEASE;
    }
    return of(
        Stream.of(Modifier.SEQ_CST, Modifier.ACQ_REL, Modifier.ACQUIRE, Modifier.RELAXED)
            .filter(order -> clauses.has(Clause.valueOf(order.name())))
            .findFirst()
            .orElse(otherwise));
  }

  public static IlmMemoryOrder of(Modifier order) {
    return switch (order) {
      case RELAXED -> IlmMemoryOrder.RELAXED;
      case ACQUIRE -> IlmMemoryOrder.ACQUIRE;
      case ACQ_REL -> IlmMemoryOrder.ACQUIRE_RELEASE;
      default -> IlmMemoryOrder.SEQUENTIAL;
    };
  }
}
