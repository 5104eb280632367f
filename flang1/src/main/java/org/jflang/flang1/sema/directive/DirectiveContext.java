package org.jflang.flang1.sema.directive;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jflang.flang1.sema.body.StatementList;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.runtime.RuntimeEntry;

/** What the checkers of one procedure's directives share, and the statements that they all make. */
final class DirectiveContext {
  final Compilation comp;
  final Syn syn;
  final Ast ast;
  final Sym syms;
  final Types types;
  final Build build;
  final CheckExpressions exprs;
  final StatementList list;
  final CheckOpenMp.Host host;
  final OpenMpMessages messages;

  /** The type in which iterations are counted. */
  final @DtypeId int count;

  /** The constructs around the present statement, innermost first. */
  final Deque<OpenMpConstruct> open = new ArrayDeque<>();

  final Deque<DataEnvironment> environments = new ArrayDeque<>();

  /** Whether a name that is looked up is only being named, so that DEFAULT(NONE) lets it pass. */
  boolean isNaming;

  /** Where the statements that are made now are said to stand. */
  @Position int position = NONE;

  DirectiveContext(
      Compilation comp, CheckExpressions exprs, StatementList list, CheckOpenMp.Host host) {
    this.comp = comp;
    this.exprs = exprs;
    this.list = list;
    this.host = host;
    syn = comp.syn;
    ast = comp.ast;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
    messages = new OpenMpMessages(comp.diagnostics);
    count = types.integer(8);
  }

  void add(@AstId int statement) {
    list.add(statement, position);
  }

  @AstId
  int variable(Scope scope, String purpose, @DtypeId int type) {
    return build.ident(comp.symbols.temporary(purpose, type, scope.owner()));
  }

  void assign(@AstId int target, @AstId int value) {
    add(ast.newAssign(NONE, NONE, target, build.convert(value, ast.type(target))));
  }

  /** Evaluates a scalar now. Regions capture the result by value. */
  @AstId
  int save(Scope scope, @AstId int value) {
    if (ast.alias(value) != NONE || exprs.failed(value)) {
      return build.folded(value);
    }
    int saved = variable(scope, "omp", ast.type(value));
    comp.constancy.setSettled(ast.identSym(saved), true);
    assign(saved, value);
    return saved;
  }

  @AstId
  int number(long value) {
    return build.integer(count, value);
  }

  /** Arithmetic or a comparison on counts. */
  @AstId
  int operate(@AstId int left, Operator operator, @AstId int right) {
    return exprs.failed(left, right)
        ? build.error()
        : build.folded(
            build.binary(operator, build.convert(left, count), build.convert(right, count)));
  }

  @AstId
  int intrinsic(String name, @AstId int... arguments) {
    return build.folded(exprs.references.intrinsic(name, position, arguments));
  }

  /** An array of counts, or a null address if there are none. */
  @AstId
  int array(AstList values) {
    @AstId int[] items = values.toArray();
    for (int i = 0; i < items.length; i++) {
      items[i] = build.convert(items[i], count);
    }
    return items.length == 0 || exprs.failed(items)
        ? build.nullAddress
        : build.finish(
            ast.newArrayConstructor(
                count,
                comp.shapes.ofConstantExtents(items.length),
                comp.astli.create(items),
                NONE));
  }

  @AstId
  int step(RuntimeEntry entry, @AstId int... arguments) {
    return ast.newOpenmp(NONE, NONE, entry, comp.argt.create(arguments), NONE);
  }

  void call(RuntimeEntry entry, @AstId int... arguments) {
    add(step(entry, arguments));
  }

  /** Calls an entry, and gives a variable that holds its result. */
  @AstId
  int ask(Scope scope, @DtypeId int type, RuntimeEntry entry, @AstId int... arguments) {
    int result = variable(scope, "omp", type);
    add(ast.newOpenmp(NONE, NONE, entry, comp.argt.create(arguments), result));
    return result;
  }

  /** The same for an entry that gives a truth value. */
  @AstId
  int test(Scope scope, RuntimeEntry entry, @AstId int... arguments) {
    return operate(ask(scope, count, entry, arguments), Operator.NE, number(0));
  }

  void ifThen(@AstId int condition, Runnable then) {
    add(ast.newIfThen(NONE, NONE, condition));
    then.run();
    add(ast.newEndIf(NONE, NONE));
  }

  void jumpIf(@AstId int condition, @SymId int label) {
    ifThen(condition, () -> add(ast.newGoto(NONE, NONE, label)));
  }

  void loop(@AstId int index, @AstId int first, @AstId int last, Runnable body) {
    add(
        ast.newDo(
            NONE,
            NONE,
            ast.newLoopControl(
                NONE,
                NONE,
                index,
                build.convert(first, ast.type(index)),
                build.convert(last, ast.type(index)),
                NONE)));
    body.run();
    add(ast.newEndDo(NONE, NONE));
  }

  /** Runs the checks of a construct's inside, at whose end CANCEL arrives. */
  void within(OpenMpConstruct construct, Runnable inside) {
    int outer = position;
    open.push(construct);
    inside.run();
    open.pop();
    position = outer;
    if (construct.end != NONE) {
      list.placeHere(construct.end, position);
    }
  }

  /** The innermost construct of a kind, looking no further than the innermost region; or null. */
  OpenMpConstruct enclosing(LeafDirective kind) {
    for (OpenMpConstruct construct : open) {
      if (construct.leaf == kind) {
        return construct;
      }
      if (construct.leaf.isRegion()) {
        break;
      }
    }
    return null;
  }

  boolean isInCancellableRegion() {
    OpenMpConstruct parallel = enclosing(LeafDirective.PARALLEL);
    return parallel != null && parallel.isCancellable;
  }

  /** In a region that can be cancelled, each barrier is a way out. */
  void barrier(Scope scope) {
    if (isInCancellableRegion()) {
      jumpIf(
          test(scope, RuntimeEntry.OMP_CANCELLABLE_BARRIER),
          enclosing(LeafDirective.PARALLEL).end(list));
    } else {
      call(RuntimeEntry.OMP_BARRIER);
    }
  }
}
