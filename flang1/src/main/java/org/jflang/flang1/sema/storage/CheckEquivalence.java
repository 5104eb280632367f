package org.jflang.flang1.sema.storage;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jflang.flang1.analysis.AstWalker;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Layout;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymToConst;
import org.jflang.shared.ids.SynId;

/** The EQUIVALENCE statements of one scope, and the groups of variables that they make. */
final class CheckEquivalence {
  /** The other variable starts this many bytes after the one that has the link. */
  private record Link(@SymId int other, long distance, @Position int position) {}

  private final Compilation comp;
  private final Syn syn;
  private final Sym syms;
  private final CheckExpressions exprs;
  private final StorageMessages messages;
  private final Scope scope;
  private final SymMap<List<Link>> links = new SymMap<>();

  /** Where each variable starts, counted from the start of the first of its group. */
  private final SymMap<Long> starts = new SymMap<>();

  CheckEquivalence(Compilation comp, CheckExpressions exprs, Scope scope) {
    this.comp = comp;
    this.exprs = exprs;
    this.scope = scope;
    syn = comp.syn;
    syms = comp.syms;
    messages = new StorageMessages(comp.diagnostics);
  }

  void add(@SynId int statement) {
    for (int set : syn.equivalenceSets(statement)) {
      StorageSpan first = null;
      for (int object : syn.equivalenceSetObjects(set)) {
        StorageSpan place = placeOf(object);
        if (first == null) {
          first = place;
        } else if (place != null) {
          if (syms.has(first.variable(), SymFlag.PROTECTED)
              != syms.has(place.variable(), SymFlag.PROTECTED)) {
            messages.unfitEquivalence(
                syn.position(object),
                syms.name(place.variable()),
                "a set of which only some variables are PROTECTED");
          }
          link(first, place, syn.position(object));
          link(place, first, syn.position(object));
        }
      }
    }
  }

  private void link(StorageSpan from, StorageSpan to, @Position int position) {
    if (!links.containsKey(from.variable())) {
      links.put(from.variable(), new ArrayList<>());
    }
    links.get(from.variable()).add(new Link(to.variable(), from.offset() - to.offset(), position));
  }

  /** Null after a message. */
  private StorageSpan placeOf(@SynId int object) {
    int position = syn.position(object);
    boolean isLinear = isLinearElement(object);
    int designator = exprs.entity(scope, isLinear ? syn.applyBase(object) : object);
    int subscript = isLinear ? exprs.scalarInteger(scope, syn.applyArgumentsAt(object, 0)) : NONE;
    if (exprs.failed(designator, subscript)) {
      return null;
    }
    int variable = comp.symbols.root(designator);
    if (variable == NONE) {
      messages.notAVariable(position, "EQUIVALENCE");
      return null;
    }
    if (!new StorageRules(comp).forEquivalence(scope, variable, position)) {
      return null;
    }
    if (comp.ast.shape(designator) != NONE && comp.symbols.whole(designator) == NONE) {
      messages.sectionInEquivalence(position);
    }
    checkObject(designator, position);
    StorageSpanFinder finder = new StorageSpanFinder(comp, new SymToConst(), position);
    long offset = finder.find(designator).offset();
    if (isLinear) {
      comp.messages.nonstandard(position, "one subscript for an array of higher rank");
      long lower = finder.integer(comp.shd.lower(syms.shape(variable), 0), 1);
      offset +=
          (finder.integer(subscript, lower) - lower)
              * comp.layout.elementBytes(syms.type(variable));
    }
    return finder.failed() ? null : new StorageSpan(variable, offset, List.of());
  }

  private void checkObject(@AstId int designator, @Position int position) {
    int variable = comp.symbols.root(designator);
    if (comp.ast.is(designator, AstKind.SUBSTRING)
        && comp.types.constantLength(comp.ast.type(designator)) == 0) {
      messages.unfitEquivalence(position, syms.name(variable), "a substring of length zero");
    } else if (AstWalker.any(comp.ast, part -> comp.ast.is(part, AstKind.MEMBER), designator)) {
      messages.unfitEquivalence(position, syms.name(variable), "a component");
    }
  }

  /** FORTRAN 66 counts the elements of any array with one subscript. */
  private boolean isLinearElement(@SynId int object) {
    if (!syn.is(object, SynKind.APPLY) || syn.applyArgumentsCount(object) != 1) {
      return false;
    }
    int base = syn.applyBase(object);
    return syn.is(base, SynKind.NAME)
        && comp.symbols.rank(scope.lookup(syn.nameText(base), syn.position(base))) > 1;
  }

  /** For when the COMMON blocks are laid out. */
  void layOut() {
    SymMap<SymList> extensions = new SymMap<>();
    for (int variable : links.keys()) {
      if (starts.containsKey(variable)) {
        continue;
      }
      @SymId int[] group = connectedTo(variable);
      int anchor = firstInCommon(group);
      if (anchor == NONE) {
        placeAlone(group);
        continue;
      }
      int block = syms.container(anchor);
      if (!extensions.containsKey(block)) {
        extensions.put(block, new SymList());
        extensions.get(block).addAll(syms.members(block));
      }
      placeInCommon(group, anchor, extensions.get(block));
    }
    for (int block : extensions.keys()) {
      syms.setMembers(block, extensions.get(block).toArray());
    }
  }

  private @SymId int firstInCommon(@SymId int[] group) {
    for (int member : group) {
      if (syms.container(member) != NONE) {
        return member;
      }
    }
    return NONE;
  }

  private @SymId int[] connectedTo(@SymId int first) {
    SymList group = new SymList();
    group.add(first);
    starts.put(first, 0L);
    boolean consistent = true;
    for (int i = 0; i < group.size(); i++) {
      for (Link link : links.get(group.get(i))) {
        long start = starts.get(group.get(i)) + link.distance();
        if (!starts.containsKey(link.other())) {
          starts.put(link.other(), start);
          group.add(link.other());
        } else if (starts.get(link.other()) != start && consistent) {
          messages.equivalenceConflict(link.position(), syms.name(link.other()));
          consistent = false;
        }
      }
    }
    return group.toArray();
  }

  /** The group starts a little early if that aligns its most demanding member. */
  private void placeAlone(@SymId int[] group) {
    long lowest = 0;
    int strictest = group[0];
    for (int member : group) {
      lowest = Math.min(lowest, starts.get(member));
      if (comp.layout.storageAlignment(member) > comp.layout.storageAlignment(strictest)) {
        strictest = member;
      }
    }
    long aligned =
        Layout.roundUp(starts.get(strictest) - lowest, comp.layout.storageAlignment(strictest));
    int storage =
        comp.symbols.create("", SymKind.EQUIVALENCE, scope.owner(), syms.position(group[0]));
    scope.own(storage);
    syms.setMembers(storage, group);
    for (int member : group) {
      if (comp.layout.isStatic(member)) {
        syms.set(storage, SymFlag.SAVE);
      }
      place(member, storage, aligned + starts.get(member) - starts.get(strictest));
    }
  }

  private void placeInCommon(@SymId int[] group, @SymId int anchor, SymList members) {
    int block = syms.container(anchor);
    for (int member : group) {
      long offset = syms.offset(anchor) + starts.get(member) - starts.get(anchor);
      int position = links.get(member).get(0).position();
      if (syms.container(member) == NONE && offset >= 0) {
        place(member, block, offset);
        members.add(member);
      } else if (syms.container(member) == NONE) {
        messages.commonExtendedBackwards(position, syms.name(member), syms.name(block));
      } else if (syms.container(member) != block) {
        messages.commonsJoined(position, syms.name(anchor), syms.name(member));
      } else if (syms.offset(member) != offset) {
        messages.equivalenceConflict(position, syms.name(member));
      }
    }
  }

  private void place(@SymId int member, @SymId int storage, long offset) {
    syms.setContainer(member, storage);
    syms.setOffset(member, offset);
    syms.setBytes(
        storage, Math.max(syms.bytes(storage), offset + comp.layout.storageBytes(member)));
    syms.setAlignment(
        storage, Math.max(syms.alignment(storage), comp.layout.storageAlignment(member)));
  }
}
