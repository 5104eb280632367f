package org.jflang.flang1.tables;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.text.Spellings;

/** Adds to the message that has just been given. */
public final class Notes {
  /** Each suggestion searches a whole scope, so a flood of errors gets none. */
  private static final int MOST_ERRORS = 200;

  private static final int LETTERS_PER_EDIT = 3;
  private static final int MOST_EDITS = 3;

  private final Compilation comp;

  Notes(Compilation comp) {
    this.comp = comp;
  }

  /** Points to a symbol's declaration, if that is in this file. */
  public void declaration(@SymId int sym) {
    Sym syms = comp.syms;
    if (sym != NONE && syms.position(sym) != NONE && !syms.has(sym, SymFact.IMPORTED)) {
      comp.messages.declaredHere(syms.position(sym), syms.name(sym));
    }
  }

  /** Suggests the name that a misspelt one is nearest to, if any is near. */
  public void spelling(@Position int position, String written, Supplier<Collection<String>> names) {
    if (comp.diagnostics.errorCount() <= MOST_ERRORS) {
      List<String> others = names.get().stream().filter(name -> !name.equals(written)).toList();
      Spellings.nearest(written, others, Math.min(MOST_EDITS, written.length() / LETTERS_PER_EDIT))
          .ifPresent(name -> comp.messages.suggestion(position, name));
    }
  }
}
