package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.StorageObjects;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;

/**
 * Finds what of the frames around it each internal procedure or OpenMP region needs, for itself or
 * for those it calls. It receives each such address as an extra parameter, which LLVM optimises as
 * it does a dummy. An internal procedure that is passed on is reached through a trampoline, which
 * its host makes; for those who pass it, that trampoline is one more capture, named by the
 * procedure's symbol.
 */
public final class Captures {
  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final StorageObjects objects;
  private final @SymId int host;
  private final SymMap<SymSet> captured = new SymMap<>();
  private final SymMap<SymSet> callers = new SymMap<>();
  private final SymMap<SymSet> passers = new SymMap<>();
  private final SymSet escaping = new SymSet();
  private final SymSet capturedByAny = new SymSet();
  private final SymSet aliased = new SymSet();
  public final AddressSources addresses;

  public Captures(Compilation comp, @SymId int host) {
    this.comp = comp;
    this.host = host;
    ast = comp.ast;
    syms = comp.syms;
    objects = new StorageObjects(comp);
    addresses = new AddressSources(comp, host);
    SymList inner = innerProcedures(syms, host);
    if (inner.isEmpty()) {
      return;
    }
    for (int internal : inner.toArray()) {
      captured.put(internal, new SymSet());
      callers.put(internal, new SymSet());
      passers.put(internal, new SymSet());
    }
    scan(host);
    for (int internal : inner.toArray()) {
      scan(internal);
    }
    propagate();
  }

  /** A host's internal procedures, and the OpenMP regions of them all. */
  public static SymList innerProcedures(Sym syms, @SymId int host) {
    SymList inner = new SymList();
    inner.addAll(syms.regions(host));
    for (int internal : syms.contained(host)) {
      inner.add(internal);
      inner.addAll(syms.regions(internal));
    }
    return inner;
  }

  /** The roots of storage, and the trampolines, that a procedure receives after its arguments. */
  public @SymId int[] of(@SymId int callee) {
    int procedure = objects.original(callee);
    return captured.containsKey(procedure) ? captured.get(procedure).toArray() : new @SymId int[0];
  }

  /** The internal procedures that need a trampoline. */
  public @SymId int[] escaping() {
    return escaping.toArray();
  }

  public boolean escapes(@SymId int procedure) {
    return escaping.contains(procedure);
  }

  /** The variables that some procedure receives. */
  public SymSet all() {
    return capturedByAny;
  }

  /**
   * Whether a variable may also be reached by an address that was taken outside: that of an
   * associate name, or one that LOC has given.
   */
  public boolean isAliased(@SymId int root) {
    return aliased.contains(root);
  }

  private void noteAliases(@AstId int address) {
    if (ast.type(address) == comp.types.address) {
      for (int variable : addresses.holders(address)) {
        aliased.add(objects.root(variable));
      }
    }
  }

  private void scan(@SymId int procedure) {
    AstWalker.walk(
        ast, (node, walk) -> visit(procedure, node, walk), new Body(comp, procedure).nodes());
  }

  private void visit(@SymId int procedure, @AstId int node, AstWalker walk) {
    if (ast.is(node, AstKind.IDENT)) {
      note(procedure, ast.identSym(node));
      if (isInOuterFrame(ast.identSym(node), procedure)) {
        noteAliases(node);
      }
    } else if (ast.is(node, AstKind.CONVERT)) {
      noteAliases(ast.convertOperand(node));
      walk.add(ast.convertOperand(node));
    } else if (ast.is(node, AstKind.CLOSURE)) {
      callers.get(ast.closureRegion(node)).add(procedure);
    } else if (ast.is(node, AstKind.ADDRESS_OF)) {
      note(procedure, ast.addressOfSym(node));
    } else if (ast.is(node, AstKind.PLAIN_CALL) && callers.containsKey(directCallee(node))) {
      callers.get(directCallee(node)).add(procedure);
      walk.add(comp.argt.arguments(ast.plainCallArguments(node)));
    } else {
      walk.enter(node);
    }
  }

  /** The procedure that a PLAIN_CALL names, or NONE if it goes through an address. */
  public @SymId int directCallee(@AstId int call) {
    int callee = ast.plainCallCallee(call);
    return ast.is(callee, AstKind.ADDRESS_OF) && objects.isCode(ast.addressOfSym(callee))
        ? ast.addressOfSym(callee)
        : NONE;
  }

  private void note(@SymId int procedure, @SymId int sym) {
    if (passers.containsKey(sym)) {
      passers.get(sym).add(procedure);
    } else if (!objects.isCode(sym) && isInOuterFrame(sym, procedure)) {
      captured.get(procedure).add(objects.root(sym));
      capturedByAny.add(objects.root(sym));
    }
  }

  private boolean isInOuterFrame(@SymId int variable, @SymId int procedure) {
    int frame = frameOf(variable);
    return procedure != host
        && frame != procedure
        && (frame == host || captured.containsKey(frame))
        && !comp.layout.isStatic(variable);
  }

  private @SymId int frameOf(@SymId int sym) {
    int unit = comp.symbols.unitOf(sym);
    return syms.has(unit, SymFlag.ENTRY) ? syms.container(unit) : unit;
  }

  private void propagate() {
    SymList changed = new SymList();
    changed.addAll(captured.keys());
    while (!changed.isEmpty()) {
      int internal = changed.removeLast();
      @SymId int[] needed = of(internal);
      for (int caller : callers.get(internal).toArray()) {
        pass(needed, caller, changed);
      }
      if (needed.length > 0) {
        for (int passer : passers.get(internal).toArray()) {
          escaping.add(internal);
          pass(new @SymId int[] {internal}, passer, changed);
        }
      }
    }
  }

  private void pass(@SymId int[] needed, @SymId int procedure, SymList changed) {
    if (procedure == host) {
      return;
    }
    boolean grew = false;
    for (int sym : needed) {
      grew |= frameOf(sym) != procedure && captured.get(procedure).add(sym);
    }
    if (grew) {
      changed.add(procedure);
    }
  }
}
