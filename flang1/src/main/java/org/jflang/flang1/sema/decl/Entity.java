package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import java.util.Set;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/**
 * What the statements of a specification part say about one variable, constant, procedure or
 * component, gathered before any of it is evaluated. Absent parts are NONE.
 */
final class Entity {
  final @SymId int sym;
  final Set<SynAttribute> attributes = EnumSet.noneOf(SynAttribute.class);

  /** Of the name in its type declaration, or else in its first mention. */
  @Position int position;

  @SynId int typeSpec = NONE;
  @SynId int length = NONE;

  /** An ARRAY_SPEC, or the expression of a RANK attribute. */
  @SynId int arraySpec = NONE;

  @SynId int coshape = NONE;

  /** The ENTITY that has its value after `=` or `=>`. */
  @SynId int initializer = NONE;

  /** The NAME in PROCEDURE(name). */
  @SynId int model = NONE;

  @SynId int bindAttribute = NONE;

  /** The subprogram that an interface block gives for it. */
  ScopingUnit interfaceBody;

  boolean inCommon;
  boolean inEquivalence;

  /** It is in COMMON, EQUIVALENCE or DATA, and so is a variable. */
  boolean hasStorage;

  boolean isCrayPointer;
  boolean takesTypeOfValue;

  Entity(@SymId int sym, @Position int position) {
    this.sym = sym;
    this.position = position;
  }

  boolean has(SynAttribute attribute) {
    return attributes.contains(attribute);
  }
}
