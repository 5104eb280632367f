package org.jflang.flang1.expand.expression;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.expand.assign.AssignmentRules;
import org.jflang.flang1.expand.assign.PointerAssignment;
import org.jflang.flang1.expand.assign.Reallocation;
import org.jflang.flang1.expand.memory.Temporaries;
import org.jflang.flang1.expand.memory.Variables;
import org.jflang.flang1.expand.object.LengthParameters;
import org.jflang.flang1.expand.object.Lifetimes;
import org.jflang.flang1.expand.object.ManagedObjects;
import org.jflang.flang1.expand.object.Moves;
import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.expand.value.Slot;
import org.jflang.flang1.expand.value.View;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;

/** Builds the value of a structure constructor in a temporary. */
public final class ExpandStructureConstructor extends AbstractExpander {
  private final Variables variables;
  private final ManagedObjects objects;
  private final Temporaries temporaries;
  private final Moves moves;
  private final Lifetimes lifetimes;
  private final LengthParameters lengthParameters;
  private final AssignmentRules assignmentRules;
  private final PointerAssignment pointers;
  private final Reallocation reallocation;

  public ExpandStructureConstructor(
      ProcedureContext context,
      Variables variables,
      ManagedObjects objects,
      Temporaries temporaries,
      Moves moves,
      Lifetimes lifetimes,
      LengthParameters lengthParameters,
      AssignmentRules assignmentRules,
      PointerAssignment pointers,
      Reallocation reallocation) {
    super(context);
    this.variables = variables;
    this.objects = objects;
    this.temporaries = temporaries;
    this.moves = moves;
    this.lifetimes = lifetimes;
    this.lengthParameters = lengthParameters;
    this.assignmentRules = assignmentRules;
    this.pointers = pointers;
    this.reallocation = reallocation;
  }

  View structure(@AstId int constructor) {
    int type = ast.type(constructor);
    View structure = temporaries.allocate(type, NONE, NONE);
    boolean hasLengths = types.hasLengths(type);
    if (hasLengths) {
      lifetimes.initialize(structure);
      lengthParameters.establish(structure, lengthParameters.specified(type));
    }
    fill(structure, constructor, hasLengths);
    return structure;
  }

  /** A structure that has been given its lengths already holds its components' storage. */
  private void fill(View structure, @AstId int constructor, boolean established) {
    @SymId int[] components = syms.members(comp.dtypes.derivedSym(structure.type()));
    @AstId int[] given = comp.argt.arguments(ast.structureConstructorValues(constructor));
    for (int i = 0; i < components.length; i++) {
      Slot slot = variables.slot(structure, components[i]);
      int value = given[i];
      if (value == NONE) {
        continue;
      }
      if (syms.has(components[i], SymFlag.POINTER)) {
        pointers.pointTo(slot, value, NONE);
      } else if (established
          && syms.has(components[i], SymFact.PARENT)
          && ast.is(value, AstKind.STRUCTURE_CONSTRUCTOR)) {
        fill(variables.view(slot), value, true);
      } else if (syms.has(components[i], SymFlag.ALLOCATABLE)
          && !syms.has(components[i], SymFact.SIZED_BY_LENGTH)) {
        allocateComponent(slot, value);
      } else {
        View part = variables.view(slot);
        if (established) {
          objects.discard(part);
        }
        cleanups.scope(() -> moves.store(part, value(value), comp.symbols.isTemporary(value)));
      }
    }
  }

  /** NULL(), or an allocatable that is not allocated, leaves the component so. */
  private void allocateComponent(Slot component, @AstId int converted) {
    int source = assignmentRules.unconverted(converted);
    boolean mayBeNull =
        comp.symbols.isNullPointer(source)
            || syms.has(comp.symbols.whole(source), SymFlag.ALLOCATABLE);
    emit.ifThen(
        mayBeNull ? presence(source) : build.logical(true),
        () ->
            reallocation.of(component, value(source)).construct(comp.symbols.isTemporary(source)));
  }
}
