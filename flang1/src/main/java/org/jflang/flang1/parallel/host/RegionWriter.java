package org.jflang.flang1.parallel.host;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.analysis.Clauses;
import org.jflang.flang1.analysis.DirectiveRegion;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Body;
import org.jflang.flang1.tables.Build;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Directive;
import org.jflang.flang1.tables.Intrinsic;
import org.jflang.flang1.tables.Operator;
import org.jflang.flang1.tables.Std;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.DtypeId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.StdId;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.runtime.RuntimeEntry;

/**
 * Writes statements of the checked form in and around regions. Iterations are counted in 64 bits.
 */
final class RegionWriter {
  final Compilation comp;
  final Ast ast;
  final Std std;
  final Sym syms;
  final Types types;
  final Build build;
  final Body body;
  final @DtypeId int count;

  /** New statements go before this one. */
  private @StdId int cursor = NONE;

  private @Position int position = NONE;
  private @SymId int owner = NONE;

  RegionWriter(Compilation comp, Body body) {
    this.comp = comp;
    this.body = body;
    ast = comp.ast;
    std = comp.std;
    syms = comp.syms;
    types = comp.types;
    build = comp.build;
    count = types.integer(8);
  }

  // ---- Where statements go

  void before(DirectiveRegion region) {
    at(region.opening, region, region.outside());
  }

  void atStart(DirectiveRegion region) {
    at(std.next(region.opening), region, region.inside());
  }

  void atEnd(DirectiveRegion region) {
    at(region.closing(), region, region.inside());
  }

  void after(DirectiveRegion region) {
    at(std.next(region.closing()), region, region.outside());
  }

  /** Statements get the region's line. */
  void at(@StdId int next, DirectiveRegion region, @SymId int scope) {
    cursor = next;
    position = std.position(region.opening);
    owner = scope;
  }

  /** Takes away the REGION and its END_REGION. */
  void dissolve(DirectiveRegion region) {
    body.remove(region.opening);
    if (region.closing() != region.opening) {
      body.remove(region.closing());
    }
  }

  // ---- Statements

  @StdId
  int add(@AstId int statement) {
    return body.addAfter(std.previous(cursor), build.finish(statement), position);
  }

  /** Brings existing statements here. */
  void move(@StdId int... statements) {
    for (int stmt : statements) {
      body.moveBefore(cursor, stmt);
    }
  }

  /** Brings one here, and changes what it says. */
  void move(@StdId int stmt, @AstId int statement, boolean isReused) {
    if (isReused) {
      body.addAfter(std.previous(cursor), build.finish(statement), std.position(stmt));
    } else {
      move(stmt);
      std.setAst(stmt, build.finish(statement));
    }
  }

  void assign(@AstId int target, @AstId int value) {
    add(ast.newAssign(NONE, NONE, target, build.convert(value, ast.type(target))));
  }

  /** Gives a variable the value, allocation or association of one that is declared alike. */
  void copy(@AstId int target, @AstId int source) {
    add(ast.newCopyVariable(NONE, NONE, target, source, NONE, false));
  }

  void call(RuntimeEntry entry, @AstId int... arguments) {
    add(ast.newOpenmp(NONE, NONE, entry, comp.argt.create(arguments), NONE));
  }

  /** Calls an entry, and gives a settled variable that holds its result. */
  @AstId
  int ask(@DtypeId int type, RuntimeEntry entry, @AstId int... arguments) {
    int result = variable("omp", type);
    comp.constancy.setSettled(ast.identSym(result), true);
    add(ast.newOpenmp(NONE, NONE, entry, comp.argt.create(arguments), result));
    return result;
  }

  /** The same for an entry that gives a truth value. */
  @AstId
  int test(RuntimeEntry entry, @AstId int... arguments) {
    return operate(ask(count, entry, arguments), Operator.NE, number(0));
  }

  void ifThen(@AstId int condition, Runnable then) {
    add(ast.newIfThen(NONE, NONE, condition));
    then.run();
    add(ast.newEndIf(NONE, NONE));
  }

  /** For code that touches a clause's item, which may be part of an absent argument. */
  void ifPresent(@AstId int item, Runnable then) {
    int root = comp.symbols.root(item);
    if (mayBeAbsent(root)) {
      Intrinsic test = syms.has(root, SymFlag.OPTIONAL) ? Intrinsic.PRESENT : Intrinsic.ALLOCATED;
      ifThen(build.intrinsic(comp.types.defaultLogical, NONE, test, build.ident(root)), then);
    } else {
      then.run();
    }
  }

  private boolean mayBeAbsent(@SymId int variable) {
    return syms.has(variable, SymFlag.OPTIONAL) || syms.has(variable, SymFact.MAY_BE_ABSENT);
  }

  void ifElse(@AstId int condition, Runnable then, Runnable otherwise) {
    ifThen(
        condition,
        () -> {
          then.run();
          add(ast.newElse(NONE, NONE));
          otherwise.run();
        });
  }

  @SymId
  int newLabel() {
    return comp.symbols.newLabel(body.procedure());
  }

  void place(@SymId int label) {
    body.label(add(ast.newContinue(NONE, NONE)), label);
  }

  void jumpIf(@AstId int condition, @SymId int label) {
    ifThen(condition, () -> add(ast.newGoto(NONE, NONE, label)));
  }

  /** The step may be NONE. */
  @AstId
  int control(@AstId int index, @AstId int first, @AstId int last, @AstId int step) {
    int type = ast.type(index);
    return ast.newLoopControl(
        NONE,
        NONE,
        index,
        build.folded(build.convert(first, type)),
        build.folded(build.convert(last, type)),
        step == NONE || comp.constants.is(step, 1)
            ? NONE
            : build.folded(build.convert(step, type)));
  }

  void loop(@AstId int control, Runnable trip) {
    add(ast.newDo(NONE, NONE, control));
    trip.run();
    add(ast.newEndDo(NONE, NONE));
  }

  /** Adds a REGION for a later pass, which opens if something goes inside. */
  void region(Directive directive, Runnable inside, @AstId int... clauses) {
    add(
        ast.newRegion(
            NONE,
            NONE,
            directive,
            Clauses.listOf(comp, clauses),
            inside != null,
            false,
            NONE,
            owner));
    if (inside != null) {
      inside.run();
      add(ast.newEndRegion(NONE, NONE));
    }
  }

  void barrier() {
    region(Directive.BARRIER, null);
  }

  // ---- Variables

  @AstId
  int variable(String purpose, @DtypeId int type) {
    return build.ident(comp.symbols.temporary(purpose, type, owner));
  }

  @AstId
  int variableHolding(String purpose, @AstId int value) {
    int variable = variable(purpose, ast.type(value));
    assign(variable, value);
    return variable;
  }

  /** Evaluates a scalar now. Regions capture the result by value. */
  @AstId
  int save(@AstId int value) {
    if (ast.alias(value) != NONE
        || (ast.is(value, AstKind.IDENT) && comp.constancy.settled(ast.identSym(value)))) {
      return build.folded(value);
    }
    int saved = variableHolding("omp", value);
    comp.constancy.setSettled(ast.identSym(saved), true);
    return saved;
  }

  /** The same for a clause's item. An absent one leaves the result undefined. */
  @AstId
  int saveItem(@AstId int item) {
    if (!mayBeAbsent(comp.symbols.root(item))) {
      return save(item);
    }
    int value = variable("item", ast.type(item));
    ifPresent(item, () -> assign(value, item));
    return save(value);
  }

  /** Storage in the frame for one of the runtime's layouts. */
  @AstId
  int record(String purpose, int bytes) {
    int storage = comp.symbols.temporary(purpose, count, owner);
    syms.setForm(storage, ArrayForm.EXPLICIT);
    syms.setShape(storage, comp.shapes.ofConstantExtents(bytes / Long.BYTES));
    return build.ident(storage);
  }

  /** A block that {@link #open} may open once it has its locals. */
  @SymId
  int newBlock() {
    return comp.symbols.create("", SymKind.BLOCK, owner, position);
  }

  /** Declares a variable of a block, whose size may vary. */
  @AstId
  int local(@SymId int block, String purpose, @DtypeId int type, @AstId int... extents) {
    int local = comp.symbols.temporary(purpose, type, block);
    if (extents.length > 0) {
      AstList converted = new AstList();
      for (int extent : extents) {
        converted.add(build.toIndex(extent));
      }
      syms.setForm(local, ArrayForm.EXPLICIT);
      syms.setShape(local, comp.shapes.ofExtents(converted.toArray()));
    }
    SymList locals = new SymList();
    locals.addAll(syms.locals(block));
    locals.add(local);
    syms.setLocals(block, locals.toArray());
    return build.ident(local);
  }

  void open(@SymId int block) {
    add(ast.newBlock(NONE, NONE, block, new @SymId int[0], NONE));
  }

  void close() {
    add(ast.newEndBlock(NONE, NONE));
  }

  /** Opens a block in which a name stands for an array, which is evaluated once. */
  @AstId
  int associate(@AstId int selector) {
    int block = newBlock();
    int name = comp.symbols.temporary("part", ast.type(selector), block);
    syms.set(name, SymFlag.ASSOCIATE_NAME);
    syms.setShape(name, comp.shapes.deferred(comp.shapes.rankOf(selector)));
    syms.setForm(name, ArrayForm.DEFERRED);
    add(ast.newBlock(NONE, NONE, block, new @SymId int[] {name}, comp.astli.create(selector)));
    return build.ident(name);
  }

  // ---- Expressions

  @AstId
  int number(long value) {
    return build.integer(count, value);
  }

  /** Arithmetic or a comparison on counts. */
  @AstId
  int operate(@AstId int left, Operator operator, @AstId int right) {
    boolean isSum = operator == Operator.ADD || operator == Operator.SUB;
    boolean isProduct = operator == Operator.MUL || operator == Operator.DIV;
    if ((isSum && comp.constants.is(right, 0)) || (isProduct && comp.constants.is(right, 1))) {
      return build.folded(build.convert(left, count));
    }
    return build.folded(
        build.binary(operator, build.convert(left, count), build.convert(right, count)));
  }

  @AstId
  int plus(@AstId int value, long more) {
    return operate(value, Operator.ADD, number(more));
  }

  /** MIN, MAX or MOD of counts. */
  @AstId
  int function(Intrinsic id, @AstId int left, @AstId int right) {
    return build.folded(
        build.intrinsic(count, NONE, id, build.convert(left, count), build.convert(right, count)));
  }

  /** How many values a LOOP_CONTROL gives its index. */
  @AstId
  int trips(@AstId int control) {
    int span = operate(ast.loopControlLast(control), Operator.SUB, ast.loopControlFirst(control));
    return function(
        Intrinsic.MAX,
        operate(operate(span, Operator.ADD, step(control)), Operator.DIV, step(control)),
        number(0));
  }

  @AstId
  int step(@AstId int control) {
    return ast.loopControlStep(control) == NONE ? number(1) : ast.loopControlStep(control);
  }

  /** The index's value in a trip, counted from 0. */
  @AstId
  int valueAt(@AstId int control, @AstId int trip) {
    return operate(
        ast.loopControlFirst(control), Operator.ADD, operate(trip, Operator.MUL, step(control)));
  }

  /** The control for some of those trips. */
  @AstId
  int narrowed(@AstId int control, @AstId int firstTrip, @AstId int lastTrip) {
    return control(
        ast.loopControlIndex(control),
        valueAt(control, firstTrip),
        valueAt(control, lastTrip),
        step(control));
  }

  /** How many of {@code total} items the first so many of {@code parts} equal parts hold. */
  @AstId
  int heldBy(@AstId int some, @AstId int parts, @AstId int total) {
    int evenly = operate(some, Operator.MUL, operate(total, Operator.DIV, parts));
    return operate(
        evenly, Operator.ADD, function(Intrinsic.MIN, some, function(Intrinsic.MOD, total, parts)));
  }

  /** Gives one of those parts, counted from 0, to a user of its first and last items. */
  void part(@AstId int part, @AstId int parts, @AstId int total, Chunk chunk) {
    chunk.run(
        save(heldBy(part, parts, total)), save(plus(heldBy(plus(part, 1), parts, total), -1)));
  }

  /** SIZE, LBOUND or UBOUND; the dimension counts from 1, and is 0 for the whole size. */
  @AstId
  int inquire(Intrinsic id, @AstId int array, int dim) {
    return build.folded(
        build.intrinsic(
            types.index,
            NONE,
            id,
            array,
            dim == 0 ? NONE : build.index(dim),
            build.index(types.kind(types.index))));
  }

  @AstId
  int[] extents(@AstId int value) {
    AstList extents = new AstList();
    for (int dim = 1; dim <= comp.shapes.rankOf(value); dim++) {
      extents.add(inquire(Intrinsic.SIZE, value, dim));
    }
    return extents.toArray();
  }

  /** An array of counts, or a null address if there are none. */
  @AstId
  int array(AstList values) {
    AstList items = new AstList();
    for (int value : values.toArray()) {
      items.add(build.convert(value, count));
    }
    return items.isEmpty()
        ? build.nullAddress
        : build.finish(
            ast.newArrayConstructor(
                count,
                comp.shapes.ofConstantExtents(items.size()),
                comp.astli.create(items.toArray()),
                NONE));
  }

  @AstId
  int storageOf(@SymId int variable) {
    return build.finish(ast.newAddressOf(types.address, NONE, variable));
  }

  /** Opens a block in which each thread has an array of what all threads of the team pass. */
  @AstId
  int gather(DirectiveRegion region, @AstId int value) {
    int mine = variableHolding("mine", value);
    int threads = ask(count, RuntimeEntry.OMP_THREADS);
    meet(region);
    int block = newBlock();
    int all = local(block, "all", ast.type(value), threads);
    open(block);
    call(RuntimeEntry.OMP_GATHER, mine, number(comp.layout.elementBytes(ast.type(value))), all);
    return all;
  }

  /** An exchange cannot be cancelled, so all threads must be known to take part. */
  void meet(DirectiveRegion region) {
    if (region.cancellableTeam() != null) {
      barrier();
    }
  }
}
