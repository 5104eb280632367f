package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.IlmGlobalMap;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.options.Optimization;

/**
 * Finds a file's static integers that may be set only once, as the size of a grid is. If the value
 * is a constant, LLVM keeps just a bit that says whether it has been stored. A loop up to such a
 * variable then ends on two conditions, and has no count for the vectoriser.
 */
final class CountableBounds {
  private static final class Uses {
    final Set<Long> constants = new HashSet<>();
    int otherStores;
    boolean isLoaded;
    boolean isPassed;
  }

  private final ModuleContext module;
  private final Ilm ops;
  private final IlmGlobalMap<Uses> uses = new IlmGlobalMap<>();
  private final Globals globals;

  CountableBounds(ModuleContext module, Globals globals) {
    this.globals = globals;
    this.module = module;
    ops = module.ilm.ops();
  }

  void mark(SymList staticVariables) {
    Compilation comp = module.comp;
    SymList integers = new SymList();
    for (int variable : staticVariables.toArray()) {
      if (isOwnInteger(variable)) {
        integers.add(variable);
        uses.put(globals.storage(variable), new Uses());
      }
    }
    if (integers.isEmpty()) {
      return;
    }
    for (ModuleContext.DefinedBody body : module.bodies) {
      for (int op : module.ilm.body(body.procedure())) {
        note(op);
      }
    }
    for (int variable : integers.toArray()) {
      int global = globals.storage(variable);
      if (mayBeSetOnce(variable, uses.get(global))
          && comp.optimizations.tryApply(
              Optimization.COUNTABLE_BOUNDS, comp.syms.position(variable))) {
        module.ilm.globals().set(global, IlmTrait.KEEPS_WIDTH);
      }
    }
  }

  private boolean isOwnInteger(@SymId int variable) {
    Compilation comp = module.comp;
    return comp.optimizations.isOn(Optimization.COUNTABLE_BOUNDS)
        && comp.symbols.is(variable, SymKind.VARIABLE)
        && !comp.syms.has(variable, SymFact.GENERATED)
        && comp.types.isInteger(comp.syms.type(variable))
        && comp.syms.shape(variable) == NONE
        && comp.layout.representation(variable) == Representation.DIRECT
        && module.ilm.globals().linkage(globals.storage(variable)) == IlmLinkage.INTERNAL;
  }

  /** One that only has an initial value is left for LLVM to fold. */
  private boolean mayBeSetOnce(@SymId int variable, Uses found) {
    int values = found.constants.size() + found.otherStores;
    return (found.isLoaded || found.isPassed)
        && (values == 1
            || (values == 0 && found.isPassed && module.comp.syms.initial(variable) == NONE));
  }

  private void note(@IlmId int op) {
    switch (ops.kind(op)) {
      case LOAD -> usesAt(ops.loadAddress(op)).ifPresent(found -> found.isLoaded = true);
      case STORE -> usesAt(ops.storeAddress(op)).ifPresent(found -> noteStore(found, op));
      case CALL -> {
        for (int argument : ops.callArguments(op)) {
          usesAt(argument).ifPresent(found -> found.isPassed = true);
        }
      }
      default -> {}
    }
  }

  private void noteStore(Uses found, @IlmId int store) {
    int value = ops.storeValue(store);
    if (ops.is(value, IlmKind.CONSTANT)) {
      found.constants.add(ops.constantLow(value));
    } else {
      found.otherStores++;
    }
  }

  private Optional<Uses> usesAt(@IlmId int address) {
    return ops.is(address, IlmKind.STATIC_ADDRESS)
        ? Optional.ofNullable(uses.get(ops.staticAddressGlobal(address)))
        : Optional.empty();
  }
}
