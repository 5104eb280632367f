package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Switch;

/**
 * Which procedures of a checked file may be entered again before they return. Since Fortran 2018
 * that takes no keyword (15.6.2.1).
 */
public final class CallGraph {
  /** A procedure, or a choice among procedures that is made at run time. */
  private static final class Node {
    final List<Node> callees = new ArrayList<>();
    boolean leavesFile;
    boolean callsExternal;
    boolean isChoice;
    boolean inCycle;
    boolean onStack;
    int number;
    int lowLink;
  }

  private final Compilation comp;
  private final Ast ast;
  private final Sym syms;
  private final SymMap<Node> definitions = new SymMap<>();
  private final Map<String, Node> externals = new HashMap<>();
  private final Map<String, Node> bindings = new HashMap<>();

  /** What a dummy procedure or a procedure pointer may be. */
  private final Node indirect = choice();

  private final Deque<Node> stack = new ArrayDeque<>();
  private int visited;

  /** Made before any procedure is transformed. */
  public CallGraph(Compilation comp, @SymId int[] procedures) {
    this.comp = comp;
    ast = comp.ast;
    syms = comp.syms;
    if (!comp.optimizations.isOn(Optimization.SMALL_STORAGE)
        && !comp.optimizations.isOn(Optimization.DEVIRTUALIZE)
        && !comp.options.has(Switch.STATIC_LOCAL_ARRAYS)) {
      return; // Nothing depends on the answers.
    }
    for (int procedure : procedures) {
      definitions.put(procedure, new Node());
    }
    for (int sym : syms.rows()) {
      addNames(sym);
    }
    addRunTimeTargets();
    for (int procedure : procedures) {
      scan(procedure);
    }
    for (int procedure : procedures) {
      if (definitions.get(procedure).number == 0) {
        findComponents(definitions.get(procedure));
      }
    }
  }

  /** Whether a procedure is RECURSIVE, or this file shows a way from it to itself. */
  public boolean isRecursive(@SymId int procedure) {
    Node node = definitions.get(procedure);
    return syms.has(procedure, SymFlag.RECURSIVE)
        || (node != null && node.inCycle && !syms.nonRecursive(procedure));
  }

  /**
   * Whether arrays added to its frame may be multiplied by recursion. A region follows its host.
   */
  public boolean mayNestDeeply(@SymId int procedure) {
    return syms.has(procedure, SymFact.REGION)
        ? mayNestDeeply(comp.symbols.unitOf(procedure))
        : isRecursive(procedure);
  }

  /** The same as recursive, or it runs code of another file, which may call it. */
  public boolean mayRecurse(@SymId int procedure) {
    Node node = definitions.get(procedure);
    return isRecursive(procedure)
        || (node != null && node.leavesFile && !syms.nonRecursive(procedure));
  }

  /**
   * Whether a deep recursion is likely enough to keep the frame small. USE allows no cycle, so one
   * through several files usually has a call of an external or separate procedure.
   */
  public boolean needsSmallFrame(@SymId int procedure) {
    return isRecursive(procedure)
        || (mayRecurse(procedure) && definitions.get(procedure).callsExternal);
  }

  private boolean isOfModule(@SymId int procedure) {
    return comp.symbols.is(syms.owner(procedure), SymKind.MODULE)
        && !syms.has(procedure, SymFlag.EXTERNAL)
        && !syms.has(procedure, SymFlag.INTERFACE_BODY);
  }

  private static Node choice() {
    Node node = new Node();
    node.isChoice = true;
    node.leavesFile = true;
    return node;
  }

  /** An entry, and the interface of a separate procedure, stand for the body. */
  private void addNames(@SymId int sym) {
    Node node = definitions.get(syms.has(sym, SymFlag.ENTRY) ? syms.container(sym) : sym);
    if (node == null) {
      return;
    }
    definitions.put(sym, node);
    if (syms.container(sym) != NONE) {
      definitions.put(syms.container(sym), node);
    }
    if (syms.owner(sym) == NONE || syms.has(sym, SymFlag.BIND_C)) {
      externals.put(externalName(sym), node);
    }
  }

  private String externalName(@SymId int procedure) {
    return syms.linkName(procedure).isEmpty() ? syms.name(procedure) : syms.linkName(procedure);
  }

  /** Bindings that override each other have one name. Initial targets are constants. */
  private void addRunTimeTargets() {
    for (int sym : syms.rows()) {
      if (comp.symbols.is(sym, SymKind.BINDING)) {
        link(calleeFor(sym), syms.model(sym));
      }
    }
    for (int constant : comp.consts.rows()) {
      if (comp.consts.is(constant, ConstKind.ADDRESS)) {
        link(indirect, comp.consts.addressTarget(constant));
      }
    }
  }

  /** Null for a procedure of another file. */
  private Node calleeFor(@SymId int procedure) {
    if (comp.symbols.is(procedure, SymKind.BINDING)) {
      return bindings.computeIfAbsent(syms.name(procedure), name -> choice());
    }
    if (syms.has(procedure, SymFlag.DUMMY) || syms.has(procedure, SymFlag.POINTER)) {
      return indirect;
    }
    if (definitions.containsKey(procedure)) {
      return definitions.get(procedure);
    }
    return isOfModule(procedure) ? null : externals.get(externalName(procedure));
  }

  private void link(Node caller, @SymId int procedure) {
    if (!comp.symbols.isProcedure(procedure)) {
      return;
    }
    Node callee = calleeFor(procedure);
    if (callee == null) {
      caller.leavesFile = true;
      caller.callsExternal |= !isOfModule(procedure) && !syms.has(procedure, SymFlag.BIND_C);
    } else {
      caller.callees.add(callee);
    }
  }

  private void scan(@SymId int procedure) {
    Node caller = definitions.get(procedure);
    AstList roots = new AstList();
    roots.addAll(new Body(comp, procedure).nodes());
    for (int local : syms.locals(procedure)) {
      noteType(caller, syms.type(local));
      roots.addAll(comp.shd.lowers(syms.shape(local)));
      roots.addAll(comp.shd.uppers(syms.shape(local)));
    }
    AstWalker.walk(ast, (node, walk) -> visit(caller, node, walk), roots.toArray());
  }

  private void visit(Node caller, @AstId int node, AstWalker walk) {
    noteType(caller, ast.type(node));
    switch (ast.kind(node)) {
      case CALL -> {
        int callee = comp.symbols.whole(ast.callCallee(node));
        link(caller, callee);
        walk.add(syms.definition(callee));
        walk.add(comp.argt.arguments(ast.callArguments(node)));
      }
      case IDENT -> noteName(caller, ast.identSym(node));
      case CLOSURE -> link(caller, ast.closureRegion(node));
      case DEFINED_IO -> link(caller, ast.definedIoProcedure(node));
      default -> walk.enter(node);
    }
  }

  /** A procedure that is passed on, or becomes a target, may be called at once or later. */
  private void noteName(Node caller, @SymId int sym) {
    if (comp.symbols.isProcedure(sym)) {
      link(caller, sym);
      link(indirect, sym);
    }
  }

  /** Ending or assigning an object may run final subroutines and defined assignments. */
  private void noteType(Node caller, @DtypeId int type) {
    if (type == NONE || !comp.types.isManaged(type)) {
      return;
    }
    caller.leavesFile = true;
    if (comp.types.isDerived(type)) {
      for (int subroutine : syms.finals(comp.dtypes.derivedSym(type))) {
        link(caller, subroutine);
      }
    }
  }

  /** Tarjan's strongly connected components. */
  private void findComponents(Node node) {
    node.number = ++visited;
    node.lowLink = node.number;
    node.onStack = true;
    stack.push(node);
    for (Node callee : node.callees) {
      if (callee.number == 0) {
        findComponents(callee);
      }
      if (callee.onStack) {
        node.lowLink = Math.min(node.lowLink, callee.lowLink);
        node.inCycle = true;
      }
      node.leavesFile |= callee.leavesFile;
      node.callsExternal |= callee.callsExternal && !callee.isChoice;
    }
    if (node.lowLink == node.number) {
      while (node.onStack) {
        Node member = stack.pop();
        member.onStack = false;
        member.leavesFile = node.leavesFile;
      }
    }
  }
}
