package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToConst;
import org.jflang.shared.ids.SynId;

/** Pairs the objects of a DATA list with its values. Each step gives false to end the list. */
final class CheckData {
  /** A designator, or a LOOP_CONTROL with the objects that it repeats. */
  private record Item(@AstId int node, List<Item> body, @Position int position) {}

  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Sym syms;
  private final CheckExpressions exprs;
  private final StorageMessages messages;
  private final StorageRules eligibility;
  private final InitialRuns runs;
  private final InitializedBytes initialized = new InitializedBytes();
  private final SymToConst indices = new SymToConst();
  private final DataAssignments assignments;

  CheckData(Compilation comp, CheckExpressions exprs, InitialRuns runs) {
    this.comp = comp;
    this.exprs = exprs;
    this.runs = runs;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    messages = new StorageMessages(comp.diagnostics);
    eligibility = new StorageRules(comp);
    assignments = new DataAssignments(comp, indices);
  }

  void check(Scope scope, @SynId int set) {
    List<Item> items = new ArrayList<>();
    if (!checkObjects(scope, syn.dataSetObjects(set), items)) {
      return;
    }
    DataValues values = new DataValues(comp, exprs, scope, syn.dataSetValues(set));
    if (fillAll(items, values) && values.available() > 0) {
      messages.tooManyValues(values.position());
    }
    runs.flush();
    assignments.flush();
  }

  private boolean checkObjects(Scope scope, @SynId int[] objects, List<Item> items) {
    boolean valid = true;
    for (int object : objects) {
      valid &=
          syn.is(object, SynKind.IMPLIED_DO)
              ? checkLoop(scope, object, items)
              : checkVariable(scope, object, items);
    }
    return valid;
  }

  private boolean checkLoop(Scope scope, @SynId int loop, List<Item> items) {
    Scope inner = scope.construct();
    int control = exprs.loops.impliedWithOwnIndex(inner, loop);
    Item item = new Item(control, new ArrayList<>(), syn.position(loop));
    items.add(item);
    return !exprs.failed(control) && checkObjects(inner, syn.impliedDoItems(loop), item.body());
  }

  private boolean checkVariable(Scope scope, @SynId int object, List<Item> items) {
    int position = syn.position(object);
    int designator = exprs.entity(scope, object);
    if (exprs.failed(designator) || !exprs.coarrays.checkLocal(designator, "in DATA", position)) {
      return false;
    }
    int variable = comp.symbols.root(designator);
    if (variable == NONE) {
      messages.notAVariable(position, "DATA");
      return false;
    }
    if (!eligibility.forData(scope, variable, position)) {
      return false;
    }
    for (int part = designator; part != NONE; part = comp.symbols.parent(part)) {
      int named = comp.symbols.whole(part);
      if ((syms.has(named, SymFlag.ALLOCATABLE) && !syms.has(named, SymFact.SIZED_BY_LENGTH))
          || (part != designator && syms.has(named, SymFlag.POINTER))) {
        messages.notAllowed(
            position, syms.name(named), "DATA", "a pointer or allocatable that has no data yet");
        return false;
      }
    }
    if (syms.initial(variable) != NONE && !initialized.hasAny(variable)) {
      messages.initializedTwice(position, syms.name(variable));
    }
    if (hasDefaults(variable)) {
      messages.defaultsInData(position, syms.name(variable));
    }
    syms.set(variable, SymFlag.SAVE);
    items.add(new Item(designator, List.of(), position));
    return true;
  }

  /** A STRUCTURE's fields may be given other values. */
  private boolean hasDefaults(@SymId int variable) {
    int type = syms.type(variable);
    return runs.defaultOf(variable) != NONE
        && !comp.types.mayOwnStorage(type)
        && !comp.types.isCPointer(type)
        && !syms.has(comp.dtypes.derivedSym(type), SymFlag.SEQUENCE);
  }

  private boolean fillAll(List<Item> items, DataValues values) {
    for (Item item : items) {
      if (!(ast.is(item.node(), AstKind.LOOP_CONTROL)
          ? fillLoop(item, values)
          : fill(item, values))) {
        return false;
      }
    }
    return true;
  }

  private boolean fillLoop(Item loop, DataValues values) {
    int control = loop.node();
    int index = ast.identSym(ast.loopControlIndex(control));
    StorageSpanFinder bounds = new StorageSpanFinder(comp, indices, loop.position());
    long first = bounds.integer(ast.loopControlFirst(control), 1);
    long step = bounds.integer(ast.loopControlStep(control), 1);
    long trips =
        StorageSpanFinder.tripCount(first, bounds.integer(ast.loopControlLast(control), 0), step);
    boolean goesOn = !bounds.failed();
    for (long trip = 0; goesOn && trip < trips; trip++) {
      indices.put(index, comp.constants.integer(syms.type(index), first + trip * step));
      goesOn = fillAll(loop.body(), values);
    }
    return goesOn;
  }

  private boolean fill(Item item, DataValues values) {
    if (comp.symbols.holdsLengths(comp.symbols.root(item.node()))) {
      return assignments.fill(item.node(), values, item.position());
    }
    StorageSpanFinder finder = new StorageSpanFinder(comp, indices, item.position());
    StorageSpan place = finder.find(item.node());
    int pointer = comp.symbols.isPointer(item.node()) ? comp.symbols.whole(item.node()) : NONE;
    int type = pointer != NONE ? comp.types.address : finder.elementType(item.node());
    long bytes = comp.layout.elementBytes(type);
    return !finder.failed()
        && place.forEachRun(
            bytes,
            (offset, count) -> {
              for (long done = 0; done < count; ) {
                long copies = Math.min(count - done, values.available());
                if (copies == 0) {
                  messages.tooFewValues(item.position(), syms.name(place.variable()));
                  return false;
                }
                int value = pointer != NONE ? values.asTargetOf(pointer) : values.as(type);
                if (value == NONE) {
                  return false;
                }
                long start = offset + done * bytes;
                if (!initialized.add(place.variable(), start, start + copies * bytes)) {
                  messages.initializedTwice(item.position(), syms.name(place.variable()));
                }
                runs.add(place.variable(), start, value, bytes, copies);
                values.skip(copies);
                done += copies;
              }
              return true;
            });
  }
}
