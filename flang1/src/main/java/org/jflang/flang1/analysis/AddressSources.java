package org.jflang.flang1.analysis;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Compilation;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.AstMap;
import org.jflang.shared.ids.AstSet;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymSet;

/**
 * Follows an address back to the variables from which it comes, through the temporaries of a host
 * and of the procedures and regions inside it.
 */
public final class AddressSources {
  private final Ast ast;
  private final AstMap<AstList> assigned = new AstMap<>();

  /** Each piece of a concatenation has its address from the one before. */
  private final AstMap<@SymId int[]> owners = new AstMap<>();

  public AddressSources(Compilation comp, @SymId int host) {
    ast = comp.ast;
    SymList procedures = Captures.innerProcedures(comp.syms, host);
    procedures.add(host);
    for (int procedure : procedures.toArray()) {
      for (int stmt : new Body(comp, procedure).statements()) {
        int node = comp.std.ast(stmt);
        int target = ast.is(node, AstKind.ASSIGN) ? ast.assignTarget(node) : NONE;
        if (ast.is(target, AstKind.IDENT) && ast.type(target) == comp.types.address) {
          if (!assigned.containsKey(target)) {
            assigned.put(target, new AstList());
          }
          assigned.get(target).add(ast.assignValue(node));
        }
      }
    }
  }

  /** The variables in whose own storage an address may lie. */
  public @SymId int[] holders(@AstId int address) {
    return follow(address, false);
  }

  /** Those, and the variables through whose descriptors or pointers it may have been found. */
  public @SymId int[] owners(@AstId int address) {
    if (!owners.containsKey(address)) {
      owners.put(address, follow(address, true));
    }
    return owners.get(address);
  }

  private @SymId int[] follow(@AstId int address, boolean throughLoads) {
    SymSet variables = new SymSet();
    AstSet seen = new AstSet();
    AstList pending = new AstList();
    pending.add(address);
    while (!pending.isEmpty()) {
      int node = pending.removeLast();
      if (!seen.add(node)) {
        continue;
      }
      if (throughLoads && owners.containsKey(node)) {
        for (int variable : owners.get(node)) {
          variables.add(variable);
        }
        continue;
      }
      switch (ast.kind(node)) {
        case ADDRESS_OF -> variables.add(ast.addressOfSym(node));
        case OFFSET -> pending.add(ast.offsetBase(node));
        case SELECT -> ast.forEachChild(node, pending::add);
        case IDENT -> {
          if (assigned.containsKey(node)) {
            pending.addAll(assigned.get(node).toArray());
          }
        }
        case MEMORY -> {
          if (throughLoads) {
            variables.add(ast.memoryVariable(node));
            pending.add(ast.memoryAddress(node));
          }
        }
        default -> {}
      }
    }
    return variables.toArray();
  }
}
