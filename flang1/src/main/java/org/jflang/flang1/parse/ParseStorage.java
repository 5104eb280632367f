package org.jflang.flang1.parse;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;

/** COMMON, NAMELIST, EQUIVALENCE, DATA and Cray pointers. */
final class ParseStorage extends AbstractParser {
  ParseStorage(Grammar grammar) {
    super(grammar);
  }

  @SynId
  int common() {
    return syn.newCommon(statements.position(), groups(this::blockName, grammar.entities::shaped));
  }

  private @SynId int blockName() {
    return !in.at('/') || in.accept('/', '/') ? NONE : grammar.entities.slashedName();
  }

  @SynId
  int namelist() {
    return syn.newNamelist(
        statements.position(),
        groups(grammar.entities::slashedName, () -> grammar.entities.plain(name())));
  }

  private @SynId int[] groups(Rule groupName, Rule member) {
    SynList groups = new SynList();
    do {
      int position = in.position();
      int name = groupName.parse();
      SynList members = new SynList();
      do {
        members.add(member.parse());
      } while (in.accept(',') && !in.at('/'));
      groups.add(syn.newNamedGroup(position, name, members.toArray()));
    } while (in.at('/'));
    return groups.toArray();
  }

  @SynId
  int equivalence() {
    return syn.newEquivalence(statements.position(), list(this::equivalenceSet));
  }

  private @SynId int equivalenceSet() {
    int position = in.position();
    @SynId int[] objects = parenthesizedList(this::designator);
    if (objects.length < 2) {
      messages.formRule(position, "an equivalence set has at least two objects");
    }
    return syn.newEquivalenceSet(position, objects);
  }

  @SynId
  int data() {
    SynList sets = new SynList();
    do {
      sets.add(syn.newDataSet(in.position(), list(this::dataObject), dataValues()));
    } while (in.accept(',') || !in.atEnd());
    return syn.newData(statements.position(), sets.toArray());
  }

  private @SynId int dataObject() {
    return in.at('(') ? grammar.lists.impliedDo(this::dataObject) : designator();
  }

  /** {@code /values/}. */
  @SynId
  int[] dataValues() {
    in.expect('/');
    @SynId int[] values = list(this::dataValue);
    in.close('/');
    return values;
  }

  private @SynId int dataValue() {
    int position = in.position();
    int first = grammar.expressions.signedPrimary();
    return in.accept('*')
        ? syn.newDataValue(position, first, grammar.expressions.signedPrimary())
        : syn.newDataValue(position, NONE, first);
  }

  @SynId
  int crayPointers() {
    extension(statements.position(), "a Cray pointer");
    SynList pointers = new SynList();
    SynList pointees = new SynList();
    do {
      in.expect('(');
      pointers.add(name());
      in.expect(',');
      pointees.add(grammar.entities.shaped());
      in.expect(')');
    } while (in.accept(','));
    return syn.newCrayPointers(statements.position(), pointers.toArray(), pointees.toArray());
  }
}
