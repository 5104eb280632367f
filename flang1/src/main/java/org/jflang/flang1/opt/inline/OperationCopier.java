package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jflang.shared.arena.Arena;
import org.jflang.shared.arena.RowCopier;
import org.jflang.shared.arena.RowCopier.IdTranslator;
import org.jflang.shared.arena.Schema.Field;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;

/** Appends copies of operations to a procedure of another module. */
@SuppressWarnings("subtyping") // It treats the ids of all tables alike.
final class OperationCopier {
  private final IlmModule from;
  private final IlmModule to;
  private final @IlmGlobalId int procedure;
  private final Int2IntMap values = new Int2IntOpenHashMap();

  /**
   * How a stretch of operations is copied: what stands for its labels and for other tables' rows.
   */
  record Renaming(IdTranslator rows, IntUnaryOperator labels) {
    Renaming(IdTranslator rows) {
      this(rows, IntUnaryOperator.identity());
    }
  }

  OperationCopier(IlmModule from, IlmModule to, @IlmGlobalId int procedure) {
    this.from = from;
    this.to = to;
    this.procedure = procedure;
  }

  /**
   * A translator that copies each row once, with the rows that it names. Globals and files have a
   * meaning beyond their rows, and are left to {@code named}.
   */
  static IdTranslator copying(IlmModule from, IlmModule to, IdTranslator named) {
    Map<String, Int2IntMap> copies = new HashMap<>();
    return new IdTranslator() {
      @Override
      public int translate(Field field, int id) {
        Arena table = from.tables().find(field.table());
        Int2IntMap known = copies.computeIfAbsent(field.table(), name -> new Int2IntOpenHashMap());
        if (!known.containsKey(id)) {
          known.put(
              id,
              table == from.globals() || table == from.files()
                  ? named.translate(field, id)
                  : RowCopier.copy(table, id, to.tables().find(field.table()), this));
        }
        return known.get(id);
      }
    };
  }

  static boolean names(Field field, Arena table) {
    return field.table().equals(table.schema().name());
  }

  @IlmId
  int copyOf(@IlmId int op) {
    return values.get(op);
  }

  /** Lets a value that was made by other means stand for an operation's copy. */
  void substitute(@IlmId int op, @IlmId int value) {
    values.put(op, value);
  }

  /** Its operands must have been copied; their latest copies are used. */
  void copy(@IlmId int op, Renaming renaming) {
    copy(op, renaming, NONE);
  }

  /** The same, but a call goes to {@code callee} unless that is NONE. */
  void copy(@IlmId int op, Renaming renaming, @IlmGlobalId int callee) {
    Ilm ops = from.ops();
    int address =
        callee == NONE
            ? NONE
            : add(to.ops().newStaticAddress(IlmType.PTR, ops.line(op), file(op, renaming), callee));
    IdTranslator operands =
        (field, id) -> {
          if (!names(field, ops)) {
            return renaming.rows().translate(field, id);
          }
          return address != NONE && field.name().equals("callee") ? address : values.get(id);
        };
    int copy =
        switch (ops.kind(op)) {
          case LABEL, JUMP, BRANCH, SWITCH -> control(op, renaming);
          default -> RowCopier.copy(ops, op, to.ops(), operands);
        };
    values.put(op, add(copy));
  }

  private @IlmId int control(@IlmId int op, Renaming renaming) {
    Ilm ops = from.ops();
    IntUnaryOperator labels = renaming.labels();
    int line = ops.line(op);
    int file = file(op, renaming);
    return switch (ops.kind(op)) {
      case LABEL ->
          to.ops().newLabel(IlmType.VOID, line, file, labels.applyAsInt(ops.labelNumber(op)));
      case JUMP ->
          to.ops()
              .newJump(
                  IlmType.VOID,
                  line,
                  file,
                  labels.applyAsInt(ops.jumpLabel(op)),
                  translated(op, "loop", renaming));
      case BRANCH ->
          to.ops()
              .newBranch(
                  IlmType.VOID,
                  line,
                  file,
                  values.get(ops.branchCondition(op)),
                  labels.applyAsInt(ops.branchIfTrue(op)),
                  labels.applyAsInt(ops.branchIfFalse(op)),
                  ops.branchLikelihood(op));
      default -> {
        int[] cases = ops.switchCases(op);
        for (int i = 0; i < cases.length; i++) {
          cases[i] =
              to.cases()
                  .create(
                      from.cases().value(cases[i]),
                      labels.applyAsInt(from.cases().label(cases[i])));
        }
        yield to.ops()
            .newSwitch(
                IlmType.VOID,
                line,
                file,
                values.get(ops.switchSelector(op)),
                cases,
                labels.applyAsInt(ops.switchOtherwise(op)));
      }
    };
  }

  private @IlmFileId int file(@IlmId int op, Renaming renaming) {
    return translated(op, "file", renaming);
  }

  private int translated(@IlmId int op, String fieldName, Renaming renaming) {
    Field field = from.ops().layoutOf(op).field(fieldName).orElseThrow();
    int id = from.ops().idsOf(op, field)[0];
    return id == NONE ? NONE : renaming.rows().translate(field, id);
  }

  private @IlmId int add(@IlmId int op) {
    if (to.globals().procedureFirst(procedure) == NONE) {
      to.globals().setProcedureFirst(procedure, op);
    }
    to.globals().setProcedureLast(procedure, op);
    return op;
  }
}
