package org.jflang.flang1.sema.decl;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import java.util.Set;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;

/** The OPTIONS statements and the directives that concern a procedure or its variables. */
final class UnitOptions extends DeclarationCheck {
  private static final int LARGEST_ALIGNMENT = 4096;

  /** Switches that ask for what holds anyway, or that the reader has obeyed. */
  private static final Set<String> SATISFIED =
      Set.of(
          "extend_source",
          "noextend_source",
          "f77",
          "g_floating",
          "nog_floating",
          "i4",
          "norecursive",
          "noreentrant",
          "nostandard");

  /** Switches for checks, which change the meaning of no correct program. */
  private static final Set<String> CHECKS = Set.of("check", "nocheck", "standard");

  private final Scope scope;

  UnitOptions(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
  }

  /** For when the specification part is complete. */
  void apply(@SynId int[] statements) {
    for (int i = 0; i < statements.length; i++) {
      int statement = statements[i];
      if (syn.is(statement, SynKind.OPTIONS)) {
        for (int written : syn.optionsSwitches(statement)) {
          option(syn.is(written, SynKind.KEYWORD) ? syn.keywordName(written) : written);
        }
      } else if (syn.is(statement, SynKind.DIRECTIVE)) {
        directive(statement, i + 1 < statements.length ? statements[i + 1] : NONE);
      }
    }
  }

  private void option(@SynId int written) {
    String name = context.text(written);
    String spelling = name.toUpperCase(Locale.ROOT);
    if (name.equals("recursive") || name.equals("reentrant")) {
      markProcedure(SymFlag.RECURSIVE);
    } else if (CHECKS.contains(name)) {
      context.procedureMessages.optionIgnored(syn.position(written), spelling);
    } else if (!SATISFIED.contains(name)) {
      context.notImplemented(written, "OPTIONS /" + spelling);
    }
  }

  private void directive(@SynId int directive, @SynId int next) {
    switch (syn.directiveName(directive)) {
      case "forceinline" -> markProcedure(SymFlag.ALWAYS_INLINE);
      case "noinline" -> markProcedure(SymFlag.NEVER_INLINE);
      case "align" -> {
        if (!align(next, alignment(syn.directiveArguments(directive)))) {
          context.entityMessages.alignIgnored(syn.position(directive), LARGEST_ALIGNMENT);
        }
      }
      default -> {}
    }
  }

  private void markProcedure(SymFlag flag) {
    if (comp.symbols.is(scope.owner(), SymKind.PROCEDURE)) {
      syms.set(scope.owner(), flag);
    }
  }

  /** 0 unless the one argument is a fit number. */
  private int alignment(@SynId int[] arguments) {
    if (arguments.length != 1 || !syn.is(arguments[0], SynKind.INTEGER_LITERAL)) {
      return 0;
    }
    int value = context.expressions.check(scope, arguments[0]);
    long bytes = comp.constants.isInteger(value) ? comp.constants.longOf(value) : 0;
    return Long.bitCount(bytes) == 1 && bytes <= LARGEST_ALIGNMENT ? (int) bytes : 0;
  }

  private boolean align(@SynId int declaration, int bytes) {
    if (bytes == 0 || !syn.is(declaration, SynKind.TYPE_DECLARATION)) {
      return false;
    }
    boolean all = true;
    for (int item : syn.typeDeclarationEntities(declaration)) {
      int variable = scope.lookupLocal(context.text(syn.entityName(item)));
      if (hasOwnStorage(variable)) {
        syms.setAlignment(variable, bytes);
      } else {
        all = false;
      }
    }
    return all;
  }

  private boolean hasOwnStorage(@SymId int variable) {
    return (comp.symbols.is(variable, SymKind.VARIABLE)
            || comp.symbols.is(variable, SymKind.UNKNOWN))
        && !syms.has(variable, SymFlag.DUMMY)
        && !syms.has(variable, SymFlag.RESULT)
        && syms.container(variable) == NONE
        && !comp.symbols.isPointerOrAllocatable(variable)
        && !EntityRules.isAutomatic(comp, variable);
  }
}
