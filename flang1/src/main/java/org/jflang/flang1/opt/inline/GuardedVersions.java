package org.jflang.flang1.opt.inline;

import static org.jflang.shared.ids.Ids.NONE;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.function.IntUnaryOperator;
import org.jflang.flang1.opt.inline.CopyImporter.Conditions;
import org.jflang.flang1.opt.inline.CopyImporter.Marked;
import org.jflang.flang1.opt.inline.OperationCopier.Renaming;
import org.jflang.shared.arena.RowCopier.IdTranslator;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ilm.Ilm;
import org.jflang.shared.ilm.IlmBinary;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.ilm.IlmCondition;
import org.jflang.shared.ilm.IlmKind;
import org.jflang.shared.ilm.IlmLikelihood;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmType;

/** Writes a procedure anew, with two versions of each region that its plan names. */
@SuppressWarnings("subtyping") // It translates the ids of all tables alike.
final class GuardedVersions {
  /** A larger local is shared by the versions, so that the frame hardly grows. */
  private static final int SEPARATE_BYTES = 128;

  private static final Renaming UNCHANGED = new Renaming((field, id) -> id);

  private final IlmModule from;
  private final Ilm ops;
  private final IlmModule to;
  private final @IlmGlobalId int procedure;
  private final OperationCopier copier;
  private final IlmBuilder code;
  private int lastLabel;

  /** The two modules have the same rows in every table but that of operations. */
  GuardedVersions(IlmModule from, IlmModule to, @IlmGlobalId int procedure) {
    this.from = from;
    this.to = to;
    this.procedure = procedure;
    ops = from.ops();
    copier = new OperationCopier(from, to, procedure);
    code = new IlmBuilder(to, procedure);
    to.globals().setProcedureFirst(procedure, NONE);
  }

  void write(InliningPlan plan, CopyImporter importer) {
    plan.calls.values().forEach(importer::define);
    lastLabel = plan.doubled.isEmpty() ? 0 : plan.regions().highestLabel();
    int scope = from.globals().procedureScope(procedure);
    Region region = null;
    for (int op : from.body(procedure)) {
      if (plan.doubled.containsKey(op)) {
        region = plan.doubled.get(op);
        writeBoth(region, scope, plan, importer);
      } else if (region == null || !region.holds(op)) {
        copier.copy(op, UNCHANGED);
      }
      scope = ops.is(op, IlmKind.ENTER_SCOPE) ? ops.enterScopeScope(op) : scope;
    }
  }

  private void writeBoth(
      Region region, @IlmScopeId int scope, InliningPlan plan, CopyImporter importer) {
    Conditions conditions = new Conditions();
    for (InlineCopy copy : plan.calls.subMap(region.first(), region.last() + 1).values()) {
      conditions.addAll(importer.define(copy).conditions());
    }
    int inlined = ++lastLabel;
    int calling = ++lastLabel;
    int done = ++lastLabel;
    code.locate(ops.file(region.first()), ops.line(region.first()));
    if (ops.is(region.first(), IlmKind.LABEL)) {
      code.place(ops.labelNumber(region.first()));
    }
    code.branch(test(conditions), inlined, calling, IlmLikelihood.LIKELY);

    code.place(inlined);
    Renaming fast = new Renaming(UNCHANGED.rows(), freshLabels(region));
    for (int op : region.operations()) {
      copier.copy(
          op,
          fast,
          plan.calls.containsKey(op) ? importer.define(plan.calls.get(op)).procedure() : NONE);
    }
    code.jump(done);

    code.place(calling);
    if (scope != NONE) {
      code.enterScope(scope);
    }
    Renaming slow = new Renaming(separateRows(region, plan.regions()), freshLabels(region));
    for (int op : region.operations()) {
      // A debugger can be told only one place in the frame for a variable.
      if (!ops.is(op, IlmKind.DECLARE) || !ops.is(ops.declareAddress(op), IlmKind.FRAME_ADDRESS)) {
        copier.copy(op, slow);
      }
    }
    code.place(done);
  }

  /**
   * A marker's mere presence would not do: another object's procedure may take precedence over the
   * marked one.
   */
  private @IlmId int test(Conditions conditions) {
    int holds = code.truth(true);
    for (Marked body : conditions.current()) {
      int isSame =
          code.compare(
              IlmCondition.EQUAL,
              code.staticAddress(body.procedure()),
              code.staticAddress(body.marker()));
      holds = code.binary(IlmBinary.AND, holds, isSame);
    }
    for (int global : conditions.present().toIntArray()) {
      int exists =
          code.compare(IlmCondition.NOT_EQUAL, code.staticAddress(global), code.zero(IlmType.PTR));
      holds = code.binary(IlmBinary.AND, holds, exists);
    }
    return holds;
  }

  private IntUnaryOperator freshLabels(Region region) {
    Int2IntMap labels = new Int2IntOpenHashMap();
    for (int op : region.operations()) {
      if (ops.is(op, IlmKind.LABEL)) {
        labels.put(ops.labelNumber(op), ++lastLabel);
      }
    }
    return label -> labels.getOrDefault(label, label);
  }

  /**
   * Gives the calling version loop hints of its own, and its own copy of the small locals that only
   * the region uses: their addresses escape there. One run of a program takes only one version.
   */
  private IdTranslator separateRows(Region region, Regions regions) {
    IdTranslator copies = OperationCopier.copying(from, to, UNCHANGED.rows());
    return (field, id) -> {
      boolean isSeparate =
          OperationCopier.names(field, from.loops())
              || (OperationCopier.names(field, from.locals())
                  && from.locals().bytes(id) <= SEPARATE_BYTES
                  && regions.isUsedOnlyIn(id, region));
      return isSeparate ? copies.translate(field, id) : id;
    };
  }
}
