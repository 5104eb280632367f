package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.RowCodec;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmInterfaceId;
import org.jflang.shared.ilm.IlmFormatException;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmInterface;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmText;
import org.jflang.shared.target.Target;
import org.jflang.shared.text.Digests;

/**
 * One procedure as an ILM module of its own. It is the first global; the others are its constants,
 * and what it imports.
 */
final class InlineBody {
  /** Where a body stands in the source is no part of its meaning. */
  private static final Set<String> PLACES = Set.of("line", "file", "scope");

  final IlmModule ilm;
  final @IlmGlobalId int procedure;
  final int cost;

  InlineBody(IlmModule ilm) {
    this.ilm = ilm;
    procedure = ilm.globals().rows()[0];
    cost = InlineCosts.of(ilm.ops(), ilm.body(procedure));
  }

  /** Empty unless the text is the body of this procedure, for this target. */
  static Optional<InlineBody> read(String text, String name, Target target) {
    try {
      IlmModule ilm = IlmText.read(text);
      IlmGlobal globals = ilm.globals();
      @IlmGlobalId int[] rows = globals.rows();
      boolean fits =
          ilm.target() == target
              && rows.length > 0
              && globals.is(rows[0], IlmGlobalKind.PROCEDURE)
              && globals.procedureFirst(rows[0]) != NONE
              && globals.name(rows[0]).equals(name);
      return fits ? Optional.of(new InlineBody(ilm)) : Optional.empty();
    } catch (IlmFormatException laterIlm) {
      return Optional.empty();
    }
  }

  String name() {
    return ilm.globals().name(procedure);
  }

  /**
   * The second name of the procedure in an object that holds this very body, compiled under these
   * settings. Users work it out from the rows that they copy, and so trust no stated hash.
   */
  String marker(String settings) {
    StringBuilder meaning = new StringBuilder(settings);
    for (Arena table : ilm.tables().all()) {
      if (table != ilm.files() && table != ilm.scopes()) {
        for (int row : table.allIds()) {
          meaning
              .append('\n')
              .append(
                  RowCodec.encode(
                      table,
                      row,
                      field -> !PLACES.contains(field.name()),
                      (field, id) -> Integer.toString(id)));
        }
      }
    }
    return name() + ".body." + Digests.of(meaning.toString());
  }

  /** Whether a call passes what the procedure takes. What the two promise may differ. */
  boolean fits(IlmModule caller, @IlmId int call) {
    return shape(caller.interfaces(), caller.ops().callSignature(call))
        .equals(shape(ilm.interfaces(), ilm.globals().procedureSignature(procedure)));
  }

  private static String shape(IlmInterface table, @IlmInterfaceId int signature) {
    StringJoiner slots =
        new StringJoiner(" ").add(Boolean.toString(table.signatureVariadic(signature)));
    slots.add(slot(table, table.signatureResult(signature)));
    for (int parameter : table.signatureParameters(signature)) {
      slots.add(slot(table, parameter));
    }
    return slots.toString();
  }

  private static String slot(IlmInterface table, @IlmInterfaceId int slot) {
    if (slot == NONE) {
      return "none";
    }
    int record = table.slotRecord(slot);
    return table.slotType(slot).name() + (record == NONE ? "" : table.recordBytes(record));
  }
}
