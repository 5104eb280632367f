package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Set;
import org.jflang.flang1.fold.ConstantConversions;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.ConstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.options.Switch;

/** The values of one DATA list, handed out in runs and converted to what takes them. */
final class DataValues {
  private static final int LAST_CHARACTER = 255;
  private static final Set<String> BARE_LOGICALS = Set.of("t", "f", "true", "false");

  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Types types;
  private final CheckExpressions exprs;
  private final ConstantConversions values;
  private final StorageMessages messages;
  private final Scope scope;
  private final @SynId int[] items;

  private int next;
  private long left;
  private @AstId int current;
  private @Position int position;
  private @DtypeId int convertedType;
  private @ConstId int converted;

  DataValues(Compilation comp, CheckExpressions exprs, Scope scope, @SynId int[] items) {
    this.comp = comp;
    this.exprs = exprs;
    this.scope = scope;
    this.items = items;
    syn = comp.syn;
    ast = comp.ast;
    types = comp.types;
    values = new ConstantConversions(comp);
    messages = new StorageMessages(comp.diagnostics);
  }

  /** How many copies of the current value are left; 0 at the end of the list. */
  long available() {
    while (left == 0 && next < items.length) {
      int item = items[next++];
      int written = syn.dataValueValue(item);
      position = syn.position(written);
      current = isBareLogical(written) ? bareLogical(written) : exprs.entity(scope, written);
      if (ast.is(current, AstKind.STRUCTURE_CONSTRUCTOR)) {
        int value = comp.folder.evaluate(current, InitialTargets.inConstructors(comp, position));
        current = value == NONE ? current : comp.build.constant(value);
      }
      convertedType = NONE;
      left = repeatCount(syn.dataValueRepeat(item));
    }
    return left;
  }

  private boolean isBareLogical(@SynId int written) {
    return comp.options.has(Switch.PERMISSIVE)
        && syn.is(written, SynKind.NAME)
        && BARE_LOGICALS.contains(syn.nameText(written))
        && scope.lookup(syn.nameText(written), position) == NONE;
  }

  private @AstId int bareLogical(@SynId int name) {
    boolean truth = syn.nameText(name).startsWith("t");
    messages.bareLogical(position, syn.nameText(name), truth ? ".TRUE." : ".FALSE.");
    return comp.build.logical(truth);
  }

  private long repeatCount(@SynId int written) {
    int repeat = exprs.scalarInteger(scope, written);
    if (comp.constants.isInteger(repeat) && comp.constants.longOf(repeat) >= 0) {
      return comp.constants.longOf(repeat);
    }
    if (repeat != NONE) {
      if (!exprs.failed(repeat)) {
        messages.badRepeat(syn.position(written));
      }
      current = comp.build.error();
    }
    return 1;
  }

  void skip(long copies) {
    left -= copies;
  }

  @Position
  int position() {
    return position;
  }

  /** The current value as an element of a type; NONE after a message. */
  @ConstId
  int as(@DtypeId int type) {
    if (type != convertedType) {
      convertedType = type;
      converted = convert(type);
    }
    return converted;
  }

  private @ConstId int convert(@DtypeId int type) {
    if (exprs.failed(current)) {
      return NONE;
    }
    if (ast.shape(current) != NONE
        || (ast.alias(current) == NONE && !exprs.pointers.isNull(current))) {
      messages.valueNotConstant(position);
      return NONE;
    }
    int given = isCharacterCode(type) ? characterOfCode() : current;
    int assigned = exprs.convertForAssignment(given, type, position);
    int value = exprs.failed(assigned) ? NONE : values.fit(ast.alias(assigned), type, NONE);
    if (value == NONE && !exprs.failed(assigned)) {
      messages.valueDoesNotFit(position, types.describe(type));
    }
    return value;
  }

  private boolean isCharacterCode(@DtypeId int type) {
    return type == types.character(1, 1)
        && comp.constants.isInteger(current)
        && comp.constants.longOf(current) >= 0
        && comp.constants.longOf(current) <= LAST_CHARACTER;
  }

  private @AstId int characterOfCode() {
    comp.messages.nonstandard(position, "an integer as the value of a character");
    return comp.build.string(Character.toString((int) comp.constants.longOf(current)));
  }

  /** The current value as what a pointer holds; NONE after a message. */
  @ConstId
  int asTargetOf(@SymId int pointer) {
    if (exprs.failed(current)
        || exprs.failed(exprs.pointers.checkTarget(pointer, current, false, position))) {
      return NONE;
    }
    if (exprs.pointers.isNull(current)) {
      return comp.consts.newNull(types.address);
    }
    int target = comp.symbols.root(current);
    if (!comp.symbols.is(target, SymKind.VARIABLE)
        || comp.symbols.isPointerOrAllocatable(target)
        || !comp.layout.isStatic(target)) {
      messages.badPointerValue(position);
      return NONE;
    }
    comp.syms.set(target, SymFlag.SAVE);
    return InitialTargets.address(comp, pointer, current, position);
  }
}
