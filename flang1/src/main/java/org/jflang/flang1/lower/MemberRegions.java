package org.jflang.flang1.lower;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jflang.flang1.analysis.CommonMembers;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Reach;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ilm.IlmBuilder;
import org.jflang.shared.options.Optimization;

/**
 * Gives the members of COMMON blocks their regions in one procedure. A member that overlaps one
 * which has a region already, by EQUIVALENCE or by another declaration of its block, gets none.
 */
final class MemberRegions {
  /** LLVM tells scalars apart from each other by their offsets. */
  private static final int SCALARS = IlmBuilder.Access.ALL_STORAGE - 1;

  private record Claim(long end, int region) {}

  private final Compilation comp;
  private final CommonMembers members;

  /** For each block, by offset. */
  private final Map<String, TreeMap<Long, Claim>> claims = new HashMap<>();

  private int lastRegion = SCALARS;

  MemberRegions(Compilation comp) {
    this.comp = comp;
    members = new CommonMembers(comp);
  }

  /** The same access, in the narrowest region that is known to hold an IDENT or a MEMORY. */
  IlmBuilder.Access narrow(IlmBuilder.Access access, @AstId int lvalue) {
    Ast ast = comp.ast;
    boolean isScalar = ast.is(lvalue, AstKind.IDENT);
    int variable = isScalar ? ast.identSym(lvalue) : ast.memoryVariable(lvalue);
    if (access.region() != IlmBuilder.Access.ALL_STORAGE
        || !(isScalar || ast.memoryReach(lvalue) == Reach.MEMBER)
        || !comp.optimizations.isOn(Optimization.COMMON_SEPARATION)
        || members.blockOf(variable).isEmpty()) {
      return access;
    }
    return new IlmBuilder.Access(
        access.alignment(), access.isVolatile(), access.aliasClass(), region(variable, isScalar));
  }

  private int region(@SymId int member, boolean isScalar) {
    TreeMap<Long, Claim> block =
        claims.computeIfAbsent(members.blockOf(member), unused -> new TreeMap<>());
    long start = comp.syms.offset(member);
    long end = start + Math.max(1, members.room(member));
    Map.Entry<Long, Claim> nearest = block.lowerEntry(end);
    if (nearest != null && nearest.getValue().end() > start) {
      boolean isInside = nearest.getKey() <= start && end <= nearest.getValue().end();
      return isInside ? nearest.getValue().region() : IlmBuilder.Access.ALL_STORAGE;
    }
    block.put(start, new Claim(end, isScalar ? SCALARS : --lastRegion));
    return block.get(start).region();
  }
}
