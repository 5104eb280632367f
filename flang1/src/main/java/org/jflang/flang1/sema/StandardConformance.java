package org.jflang.flang1.sema;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.EnumSet;
import org.jflang.flang1.tables.CommonMessages;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.flang1.tables.SynImageVerb;
import org.jflang.flang1.tables.SynIoVerb;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.SynLocality;
import org.jflang.flang1.tables.SynModuleNature;
import org.jflang.flang1.tables.SynStopVerb;
import org.jflang.flang1.tables.SynUnitForm;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** Says which standard brought each feature that a unit's parse tree shows, or that it is gone. */
final class StandardConformance {
  private static final int LONGEST_NAME = 63;
  private static final int LONGEST_OLD_NAME = 31;
  private static final int HIGHEST_OLD_RANK = 7;

  private final Syn syn;
  private final CommonMessages messages;

  StandardConformance(Compilation comp) {
    syn = comp.syn;
    messages = comp.messages;
  }

  void check(@SynId int unit) {
    SynList pending = new SynList();
    pending.add(unit);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      visit(node, syn.position(node));
      syn.forEachChild(node, pending::add);
    }
  }

  private void visit(@SynId int node, @Position int at) {
    switch (syn.kind(node)) {
      case ASSIGN_LABEL -> messages.deleted(at, "ASSIGN");
      case ASSIGNED_GO_TO -> messages.deleted(at, "the assigned GO TO");
      case ASSOCIATE, SELECT_TYPE, IMPORT, ENUM, FINAL -> messages.fortran2003(at, title(node));
      case PROCEDURE_DECLARATION -> messages.fortran2003(at, "the PROCEDURE statement");
      case BINDINGS -> messages.fortran2003(at, "a type-bound procedure");
      case BLOCK, CRITICAL, DO_CONCURRENT -> messages.fortran2008(at, title(node));
      case COINDEXED -> messages.fortran2008(at, "a coindexed object");
      case IMAGE_CONTROL -> imageControl(node, at);
      case SELECT_RANK, CHANGE_TEAM -> messages.fortran2018(at, title(node));
      case CONDITIONAL -> messages.fortran2023(at, "a conditional expression");
      case MULTIPLE_SUBSCRIPT -> messages.fortran2023(at, "a subscript with @");
      case TYPE_OF -> messages.fortran2023(at, syn.typeOfPolymorphic(node) ? "CLASSOF" : "TYPEOF");
      case ATTRIBUTE -> attribute(syn.attributeWhich(node), at);
      case STOP -> stop(node, at);
      case NAME -> name(syn.nameText(node), at);
      default -> optionalParts(node, at);
    }
  }

  private String title(@SynId int node) {
    return syn.kind(node).name().replace('_', ' ');
  }

  /** Nodes of which only some forms are new. */
  private void optionalParts(@SynId int node, @Position int at) {
    if (syn.is(node, SynKind.DERIVED_TYPE) && syn.derivedTypePolymorphic(node)) {
      messages.fortran2003(at, "CLASS");
    } else if (syn.is(node, SynKind.ANY_TYPE) && syn.anyTypePolymorphic(node)) {
      messages.fortran2003(at, "CLASS(*)");
    } else if (syn.is(node, SynKind.ANY_TYPE)) {
      messages.fortran2018(at, "TYPE(*)");
    } else if (syn.is(node, SynKind.INTERFACE) && syn.interfaceIsAbstract(node)) {
      messages.fortran2003(at, "an abstract interface");
    } else if (syn.is(node, SynKind.USE) && syn.useNature(node) != SynModuleNature.ANY) {
      messages.fortran2003(at, "a module's nature in USE");
    } else if (syn.is(node, SynKind.ALLOCATE) && syn.allocateType(node) != NONE) {
      messages.fortran2003(at, "a type in ALLOCATE");
    } else if (syn.is(node, SynKind.ARRAY_CONSTRUCTOR) && syn.arrayConstructorType(node) != NONE) {
      messages.fortran2003(at, "a type in an array constructor");
    } else if (syn.is(node, SynKind.INTRINSIC_TYPE)
        && syn.is(syn.intrinsicTypeLength(node), SynKind.TRIPLET)) {
      messages.fortran2003(at, "a deferred length");
    } else if (syn.is(node, SynKind.POINTER_ASSIGNMENT)
        && syn.is(syn.pointerAssignmentTarget(node), SynKind.APPLY)) {
      messages.fortran2003(at, "giving a pointer bounds");
    } else if (syn.is(node, SynKind.IO)
        && EnumSet.of(SynIoVerb.FLUSH, SynIoVerb.WAIT).contains(syn.ioVerb(node))) {
      messages.fortran2003(at, syn.ioVerb(node).name());
    } else if (syn.is(node, SynKind.UNIT) && syn.unitForm(node) == SynUnitForm.SUBMODULE) {
      messages.fortran2008(at, "SUBMODULE");
    } else if (syn.is(node, SynKind.ENTITY) && syn.entityCoshape(node) != NONE) {
      messages.fortran2008(at, "a coarray");
    } else if (syn.is(node, SynKind.ARRAY_SPEC)
        && syn.arraySpecDimensionsCount(node) > HIGHEST_OLD_RANK) {
      messages.fortran2008(at, "a rank above " + HIGHEST_OLD_RANK);
    } else if (syn.is(node, SynKind.ARRAY_SPEC) && syn.arraySpecDimensionsCount(node) == 0) {
      messages.fortran2018(at, "an assumed rank");
    } else if (syn.is(node, SynKind.IMPLICIT_NONE) && syn.implicitNoneExternals(node)) {
      messages.fortran2018(at, "IMPLICIT NONE (EXTERNAL)");
    } else if (syn.is(node, SynKind.LOCALITY) && syn.localityWhich(node) == SynLocality.REDUCE) {
      messages.fortran2023(at, "REDUCE locality");
    } else if (syn.is(node, SynKind.LOCALITY)) {
      messages.fortran2018(at, "a locality specification");
    }
  }

  private void attribute(SynAttribute which, @Position int at) {
    switch (which) {
      case ABSTRACT, ASYNCHRONOUS, BIND, EXTENDS, KIND, LEN, PROTECTED, VALUE, VOLATILE ->
          messages.fortran2003(at, "the attribute " + which);
      case CODIMENSION, CONTIGUOUS, IMPURE, MODULE ->
          messages.fortran2008(at, "the attribute " + which);
      case NON_RECURSIVE -> messages.fortran2018(at, "the attribute " + which);
      case RANK, SIMPLE -> messages.fortran2023(at, "the attribute " + which);
      default -> {}
    }
  }

  private void imageControl(@SynId int node, @Position int at) {
    SynImageVerb verb = syn.imageControlVerb(node);
    String title = verb.name().replace('_', ' ');
    switch (verb) {
      case SYNC_ALL, SYNC_IMAGES, SYNC_MEMORY, LOCK, UNLOCK -> messages.fortran2008(at, title);
      case SYNC_TEAM, EVENT_POST, EVENT_WAIT, FORM_TEAM, FAIL_IMAGE ->
          messages.fortran2018(at, title);
      case NOTIFY_WAIT -> messages.fortran2023(at, title);
    }
  }

  private void stop(@SynId int node, @Position int at) {
    if (syn.stopVerb(node) == SynStopVerb.PAUSE) {
      messages.deleted(at, "PAUSE");
    } else if (syn.stopQuiet(node) != NONE) {
      messages.fortran2018(at, "QUIET=");
    } else if (syn.stopVerb(node) == SynStopVerb.ERROR_STOP) {
      messages.fortran2008(at, "ERROR STOP");
    }
  }

  private void name(String text, @Position int at) {
    if (text.endsWith(")")) {
      return;
    }
    if (text.length() > LONGEST_NAME) {
      messages.nonstandard(at, "a name of more than " + LONGEST_NAME + " characters");
    } else if (text.length() > LONGEST_OLD_NAME) {
      messages.fortran2003(at, "a name of more than " + LONGEST_OLD_NAME + " characters");
    }
  }
}
