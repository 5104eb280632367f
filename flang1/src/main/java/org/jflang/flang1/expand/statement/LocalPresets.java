package org.jflang.flang1.expand.statement;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.memory.Stores;
import org.jflang.flang1.expand.memory.Strings;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ArrayValues;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.fold.Real;
import org.jflang.flang1.fold.RealFormat;
import org.jflang.flang1.fold.ScalarConstants;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.InitialReal;
import org.jflang.shared.options.LocalInitialization;
import org.jflang.shared.options.Switch;

/** The values that options give to local variables which the program does not initialise. */
public final class LocalPresets extends AbstractExpander {
  private final ArrayValues values;
  private final Variables variables;
  private final Strings strings;
  private final Stores stores;

  public LocalPresets(
      ProcedureContext context,
      ArrayValues values,
      Variables variables,
      Strings strings,
      Stores stores) {
    super(context);
    this.values = values;
    this.variables = variables;
    this.strings = strings;
    this.stores = stores;
  }

  /** What {@code -finit-*} asks for. The main program's scalars start as zero, like static data. */
  private @AstId int presetFor(@SymId int variable) {
    int type = syms.type(variable);
    LocalInitialization asked = comp.options.initialValues();
    if (types.isIntegral(type) && asked.integer().isPresent()) {
      return ops.number(type, asked.integer().get());
    }
    if ((types.isReal(type) || types.isComplex(type)) && asked.real().isPresent()) {
      int part =
          build.constant(
              new ScalarConstants(comp)
                  .of(presetReal(RealFormat.ofKind(types.kind(type)), asked.real().get())));
      return types.isReal(type) ? part : ops.complex(part, part);
    }
    if (types.isLogical(type) && asked.logical().isPresent()) {
      return ops.convert(build.logical(asked.logical().get()), type);
    }
    if (types.isCharacter(type) && asked.character().isPresent()) {
      return build.index(asked.character().get());
    }
    if (comp.symbols.is(syms.owner(variable), SymKind.PROGRAM) && !comp.layout.isStatic(variable)) {
      return types.isLogical(type)
          ? ops.convert(build.logical(false), type)
          : types.isNumeric(type) ? ops.number(type, 0) : NONE;
    }
    return NONE;
  }

  private static Real presetReal(RealFormat format, InitialReal asked) {
    return switch (asked) {
      case ZERO -> format.zero();
      case INFINITY -> format.infinity();
      case NEGATIVE_INFINITY -> format.infinity().negate();
      case QUIET_NAN -> format.nan();
      case SIGNALING_NAN -> format.signalingNan();
    };
  }

  /** Those that hold their data in place, and have no default. */
  private void presetComponents(View data) {
    values.forEachElement(
        data,
        element -> {
          for (int component : syms.members(comp.dtypes.derivedSym(element.type()))) {
            if (!hasInitializer(component)
                && !comp.symbols.isPointerOrAllocatable(component)
                && !syms.has(component, SymFact.LENGTH_PARAMETER)) {
              preset(variables.slot(element, component));
            }
          }
        });
  }

  /** A component without one has the default of its type, which may leave parts undefined. */
  private boolean hasInitializer(@SymId int component) {
    int value = syms.value(component);
    int type = syms.type(component);
    return value != NONE
        && !(types.isDerived(type)
            && comp.constants.uniformValue(value) == syms.value(comp.dtypes.derivedSym(type)));
  }

  void preset(Slot slot) {
    int type = syms.type(slot.object());
    if (types.isDerived(type)) {
      if (comp.options.has(Switch.PRESET_COMPONENTS)) {
        presetComponents(variables.view(slot));
      }
      return;
    }
    int preset = presetFor(slot.object());
    if (preset != NONE && types.isCharacter(type)) {
      View text = variables.view(slot);
      emit.loop(
          ops.times(values.size(text), text.length()),
          index -> emit.assign(strings.characterAt(text, index), preset));
    } else if (preset != NONE) {
      stores.store(variables.view(slot), register(preset));
    }
  }
}
