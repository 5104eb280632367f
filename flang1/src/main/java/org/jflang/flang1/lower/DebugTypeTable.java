package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Constants;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.IlmDebugTypeId;
import org.jflang.shared.ids.IlmDebugTypeList;
import org.jflang.shared.ids.IlmVariableId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymToDebugType;
import org.jflang.shared.ilm.IlmDebugType;
import org.jflang.shared.ilm.IlmEncoding;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmOwnership;

/** Describes types for debuggers. A derived type gets its row at once and its components later. */
final class DebugTypeTable {
  /** Finds the variable that holds a bound or a length; NONE if there is none. */
  interface Holders {
    @IlmVariableId
    int of(@AstId int expr);
  }

  private final Compilation comp;
  private final Sym syms;
  private final Constants constants;
  private final IlmModule ilm;
  private final IlmDebugType table;
  private final SymToDebugType structures = new SymToDebugType();
  private final SymList pending = new SymList();

  DebugTypeTable(Compilation comp, IlmModule ilm) {
    this.comp = comp;
    this.ilm = ilm;
    syms = comp.syms;
    constants = comp.constants;
    table = ilm.debugTypes();
  }

  /** The type of an object whose bounds and length are constant, or in its descriptor. */
  @IlmDebugTypeId
  int of(@SymId int object) {
    return of(object, bound -> NONE);
  }

  /** The type of the storage of a variable or a component. */
  @IlmDebugTypeId
  int of(@SymId int object, Holders holders) {
    if (comp.symbols.isProcedure(object)) {
      return table.newReference(NONE);
    }
    return switch (comp.layout.representation(object)) {
      case DIRECT -> ofData(object, holders);
      case ADDRESS -> table.newReference(ofData(object, holders));
      case DESCRIPTOR -> described(object, holders);
    };
  }

  private @IlmDebugTypeId int described(@SymId int object, Holders holders) {
    return described(
        object,
        element(syms.type(object), comp.specifications.savedLength(object), holders),
        holders);
  }

  /** An array of strings behind a descriptor, whose element size is known as a variable. */
  @IlmDebugTypeId
  int ofStrings(@SymId int array, @IlmVariableId int bytes, Holders holders) {
    return described(array, table.newString(comp.types.kind(syms.type(array)), 0, bytes), holders);
  }

  @IlmDebugTypeId
  int ofSize() {
    return basic(comp.types.index, IlmEncoding.INTEGER);
  }

  private @IlmDebugTypeId int described(
      @SymId int object, @IlmDebugTypeId int element, Holders holders) {
    ArrayForm form = syms.form(object);
    return table.newDescribed(
        element,
        form == ArrayForm.ASSUMED_RANK ? -1 : comp.layout.descriptorRank(object),
        form == ArrayForm.ASSUMED_SHAPE
            ? dimensions(object, holders).toArray()
            : new @IlmDebugTypeId int[0],
        ownership(object),
        comp.layout.storageBytes(object));
  }

  /** Gives every derived type that has been named its components, which may name more. */
  void finish() {
    while (!pending.isEmpty()) {
      int type = pending.removeLast();
      for (int component : syms.members(type)) {
        ilm.fields()
            .create(
                structures.get(type),
                syms.name(component),
                of(component),
                syms.offset(component),
                syms.has(component, SymFact.PARENT));
      }
    }
  }

  private IlmOwnership ownership(@SymId int object) {
    if (syms.has(object, SymFlag.POINTER)) {
      return IlmOwnership.POINTER;
    }
    return syms.has(object, SymFlag.ALLOCATABLE)
        ? IlmOwnership.ALLOCATABLE
        : IlmOwnership.NEVER_NULL;
  }

  /** The type of an object's elements, with the bounds that it declares. */
  @IlmDebugTypeId
  int ofData(@SymId int object, Holders holders) {
    int element = element(syms.type(object), comp.specifications.savedLength(object), holders);
    IlmDebugTypeList dimensions = dimensions(object, holders);
    return dimensions.isEmpty() ? element : table.newArray(element, dimensions.toArray());
  }

  private IlmDebugTypeList dimensions(@SymId int object, Holders holders) {
    int shape =
        comp.specifications.savedShape(object) != NONE
            ? comp.specifications.savedShape(object)
            : syms.shape(object);
    IlmDebugTypeList dimensions = new IlmDebugTypeList();
    for (int dim = 0; dim < comp.shapes.rank(shape); dim++) {
      int lower = comp.shd.lower(shape, dim);
      int upper = comp.shd.upper(shape, dim);
      int upperHolder = holder(upper, holders);
      dimensions.add(
          table.newBounds(
              constantOr(lower, 1),
              holder(lower, holders),
              constantOr(upper, 0),
              upperHolder,
              upperHolder == NONE && !constants.isInteger(upper)));
    }
    return dimensions;
  }

  private @IlmDebugTypeId int element(@DtypeId int type, @AstId int length, Holders holders) {
    return switch (comp.dtypes.kind(type)) {
      case INTEGER -> basic(type, IlmEncoding.INTEGER);
      case UNSIGNED -> basic(type, IlmEncoding.UNSIGNED);
      case REAL -> basic(type, IlmEncoding.REAL);
      case COMPLEX -> basic(type, IlmEncoding.COMPLEX);
      case LOGICAL -> basic(type, IlmEncoding.LOGICAL);
      case CHARACTER ->
          table.newString(
              comp.types.kind(type),
              Math.max(0, comp.types.constantLength(type)),
              holder(length, holders));
      case DERIVED -> structure(comp.dtypes.derivedSym(type));
      case ADDRESS -> table.newReference(NONE);
      case UNLIMITED, ASSUMED, TYPELESS, ERROR -> basic(comp.types.integer(1), IlmEncoding.INTEGER);
    };
  }

  private @IlmDebugTypeId int basic(@DtypeId int type, IlmEncoding encoding) {
    String name = encoding.name().toLowerCase(Locale.ROOT) + "(kind=" + comp.types.kind(type) + ")";
    return table.newBasic(name, (int) comp.layout.elementBytes(type), encoding);
  }

  private @IlmDebugTypeId int structure(@SymId int type) {
    if (!structures.containsKey(type)) {
      structures.put(type, table.newStructure(syms.name(type), syms.bytes(type)));
      pending.add(type);
    }
    return structures.get(type);
  }

  private @IlmVariableId int holder(@AstId int expr, Holders holders) {
    return expr == NONE || constants.isInteger(expr) ? NONE : holders.of(expr);
  }

  private long constantOr(@AstId int expr, long otherwise) {
    return constants.isInteger(expr) ? constants.longOf(expr) : otherwise;
  }
}
