package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.List;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.StdSet;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.runtime.RuntimeEntry;

/** Which statements of a procedure may read the elements of each of its local arrays. */
final class ArrayReaders {
  private final Compilation comp;
  private final Ast ast;
  private final EscapeAnalysis escapes;

  /** The array whose address a variable of the compiler's holds. */
  private final AstMap<SymSet> holders = new AstMap<>();

  private final SymMap<StdSet> readers = new SymMap<>();

  /** Those whose address goes where it cannot be followed. */
  private final SymSet escaped = new SymSet();

  ArrayReaders(Compilation comp, EscapeAnalysis escapes, List<Stmt> statements) {
    this.comp = comp;
    this.escapes = escapes;
    ast = comp.ast;
    Stmt.forEach(statements, this::note);
  }

  /**
   * The rows of the statements, which a later call may run again; null if others may read it too.
   */
  @StdId
  int[] of(@SymId int array) {
    if (array == NONE || !escapes.isUnseenOutside(array) || escaped.contains(array)) {
      return null;
    }
    return (readers.containsKey(array) ? readers.get(array) : new StdSet()).toArray();
  }

  private void note(Stmt stmt) {
    int node = stmt.node;
    @AstId int[] operands = Effects.operandsOf(ast, node);
    for (int load : AstWalker.all(ast, this::isData, operands)) {
      int variable = ast.memoryVariable(load);
      if (!readers.containsKey(variable)) {
        readers.put(variable, new StdSet());
      }
      readers.get(variable).add(stmt.row);
    }
    for (int data : AstWalker.all(ast, this::isData, node)) {
      noteOtherNames(data);
    }
    boolean isAssignment = ast.is(node, AstKind.ASSIGN);
    int target = Effects.targetOf(ast, node);
    if (isAssignment && isTemporaryAddress(target)) {
      if (!holders.containsKey(target)) {
        holders.put(target, new SymSet());
      }
      findAddresses(ast.assignValue(node), holders.get(target));
    } else if (isAssignment) {
      findAddresses(ast.assignValue(node), escaped);
    } else if (!freesOrClears(node)) {
      findAddresses(node, escaped);
    }
  }

  /**
   * An associate name, a pointer component or a temporary may stand for elements whose address is
   * another's.
   */
  private void noteOtherNames(@AstId int data) {
    SymSet reached = new SymSet();
    findAddresses(ast.memoryAddress(data), reached);
    int variable = ast.memoryVariable(data);
    if (!reached.contains(variable) || ast.memoryReach(data) == Reach.ANY) {
      escaped.add(variable);
    }
    for (int array : reached.toArray()) {
      if (array != variable) {
        escaped.add(array);
      }
    }
  }

  private boolean isData(@AstId int node) {
    return ast.is(node, AstKind.MEMORY)
        && !ast.memoryIsDescriptor(node)
        && ast.memoryVariable(node) != NONE;
  }

  /** A settled variable has its value before the statements that name it. */
  private boolean isTemporaryAddress(@AstId int target) {
    return ast.is(target, AstKind.IDENT)
        && ast.type(target) == comp.types.address
        && comp.constancy.settled(ast.identSym(target));
  }

  private boolean freesOrClears(@AstId int node) {
    int call = CallEffect.callIn(ast, node);
    return ast.is(node, AstKind.RELEASE)
        || ast.is(node, AstKind.FILL_BYTES)
        || (ast.is(call, AstKind.RUNTIME_CALL)
            && (ast.runtimeCallEntry(call) == RuntimeEntry.FREE
                || ast.runtimeCallEntry(call) == RuntimeEntry.SCRATCH_FREE));
  }

  /** Adds the variables whose addresses a value may hold or pass on. */
  private void findAddresses(@AstId int value, SymSet found) {
    AstWalker.walk(
        ast,
        (node, walk) -> {
          switch (ast.kind(node)) {
            case ADDRESS_OF -> found.add(ast.addressOfSym(node));
            case IDENT -> {
              for (int array :
                  holders.containsKey(node) ? holders.get(node).toArray() : new @SymId int[0]) {
                found.add(array);
              }
            }
            case MEMORY -> {
              if (!comp.types.fitsRegister(ast.type(node))
                  || ast.type(node) == comp.types.address) {
                found.add(ast.memoryVariable(node));
              }
              if (ast.memoryVariable(node) == NONE) {
                walk.enter(node);
              }
            }
            case BINARY -> {
              // Addresses are only ever compared.
              if (ast.type(ast.binaryLeft(node)) != comp.types.address) {
                walk.enter(node);
              }
            }
            default -> walk.enter(node);
          }
        },
        value);
  }
}
