package org.jflang.flang1.expand.assign;

import org.jflang.flang1.expand.value.AbstractExpander;
import org.jflang.flang1.expand.value.ProcedureContext;
import org.jflang.flang1.tables.AstFlag;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.LengthForm;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.options.Switch;

/** What an intrinsic assignment does to its variable, as far as declarations and options say. */
public final class AssignmentRules extends AbstractExpander {
  public AssignmentRules(ProcedureContext context) {
    super(context);
  }

  /** In Classic Flang, assigning an array that is not allocated deallocates the target. */
  public boolean passesOnStatus(@AstId int target, @AstId int source) {
    return comp.options.has(Switch.PERMISSIVE)
        && isAllocatableArray(target)
        && isAllocatableArray(source)
        && reallocates(comp.symbols.whole(target));
  }

  private boolean isAllocatableArray(@AstId int expr) {
    int whole = comp.symbols.whole(expr);
    return syms.has(whole, SymFlag.ALLOCATABLE)
        && !syms.has(whole, SymFact.SIZED_BY_LENGTH)
        && !syms.has(whole, SymFlag.ASSOCIATE_NAME)
        && !ast.has(expr, AstFlag.CALLS)
        && !comp.symbols.isCoindexed(expr)
        && comp.symbols.rank(whole) > 0;
  }

  /** An allocatable takes its bounds from this, though it takes the converted value. */
  public @AstId int unconverted(@AstId int source) {
    return ast.is(source, AstKind.CONVERT) ? ast.convertOperand(source) : source;
  }

  /** Whether a variable is a string that keeps its length. */
  boolean pads(@AstId int target) {
    int whole = comp.symbols.whole(target);
    return types.isCharacter(ast.type(target))
        && !types.isKanji(ast.type(target))
        && !(syms.has(whole, SymFlag.ALLOCATABLE)
            && types.hasLengthForm(syms.type(whole), LengthForm.DEFERRED));
  }

  boolean reallocates(@SymId int allocatable) {
    return comp.options.has(Switch.REALLOCATE_ON_ASSIGNMENT)
        || types.hasLengthForm(syms.type(allocatable), LengthForm.DEFERRED);
  }
}
