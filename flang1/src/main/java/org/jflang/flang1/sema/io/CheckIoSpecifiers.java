package org.jflang.flang1.sema.io;

import static org.jflang.shared.ids.Ids.NONE;

import java.util.Locale;
import java.util.Optional;
import org.jflang.flang1.format.FormatParser;
import org.jflang.flang1.sema.body.CheckLabels;
import org.jflang.flang1.sema.expr.CheckExpressions;
import org.jflang.flang1.sema.io.ControlList.Style;
import org.jflang.flang1.sema.io.ControlList.UnitForm;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.Ast;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.DtypeKind;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.Syn;
import org.jflang.flang1.tables.SynIoVerb;
import org.jflang.flang1.tables.SynKind;
import org.jflang.flang1.tables.Types;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.AstList;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.runtime.IoOperation;
import org.jflang.shared.runtime.IoSpecifier;

/** Checks the control list of one statement, and collects the parts of its IO node. */
final class CheckIoSpecifiers {
  private final Compilation comp;
  private final Syn syn;
  private final Ast ast;
  private final Types types;
  private final CheckExpressions exprs;
  private final IoMessages messages;
  private final Scope scope;
  private final CheckLabels labels;
  private final SynIoVerb verb;
  private final ControlList list;

  private final AstList parts = new AstList();
  private @AstId int count = NONE;
  private @AstId int status = NONE;
  private @SymId int onError = NONE;
  private @SymId int onEnd = NONE;
  private @SymId int onEndOfRecord = NONE;
  private @AstId int formatText = NONE;
  private @Position int formatPosition = NONE;
  private @SymId int group = NONE;
  private @Position int groupPosition = NONE;
  private boolean failed;

  CheckIoSpecifiers(
      Compilation comp,
      CheckExpressions exprs,
      Scope scope,
      CheckLabels labels,
      @SynId int statement) {
    this.comp = comp;
    syn = comp.syn;
    ast = comp.ast;
    types = comp.types;
    this.exprs = exprs;
    messages = new IoMessages(comp.diagnostics);
    this.scope = scope;
    this.labels = labels;
    verb = syn.ioVerb(statement);
    list = new ControlList(messages, verb, syn.position(statement));
  }

  ControlList list() {
    return list;
  }

  /** Whether some specifier had a fault, which may have been reported long before. */
  boolean failed() {
    return failed;
  }

  void checkGroup(CheckIoItems itemLists) {
    if (group != NONE) {
      itemLists.checkGroup(group, groupPosition);
    }
  }

  @AstId
  int statement(IoOperation operation, @AstId int[] items, @AstId int[] definedIo) {
    parts.addAll(definedIo);
    return ast.newIo(
        NONE,
        NONE,
        operation,
        comp.astli.create(parts.toArray()),
        comp.astli.create(items),
        status,
        onError,
        onEnd,
        onEndOfRecord);
  }

  void check(@SynId int specifier) {
    String name = syn.nameText(syn.keywordName(specifier)).toUpperCase(Locale.ROOT);
    int position = syn.position(specifier);
    IoKeyword keyword = IoKeywords.find(verb, name);
    if (keyword == null) {
      messages.unknownSpecifier(position, name, verb.name());
    } else if (list.add(keyword, position)) {
      if (keyword.extension()) {
        comp.messages.nonstandard(position, "the specifier " + name);
      }
      check(keyword, syn.keywordValue(specifier));
    }
  }

  private void check(IoKeyword keyword, @SynId int value) {
    switch (keyword.role()) {
      case UNIT -> unit(value);
      case FORMAT -> format(keyword, value);
      case NAMELIST -> namelist(value);
      case COUNT -> count = noted(exprs.scalarInteger(scope, value));
      case LABEL -> label(keyword, value);
      case STATUS -> status = variable(keyword, value, DtypeKind.INTEGER);
      case INTEGER -> give(keyword.specifier(), exprs.scalarInteger(scope, value));
      case TEXT -> text(keyword, value);
      case INTEGER_RESULT -> result(keyword, value, DtypeKind.INTEGER);
      case LOGICAL_RESULT -> result(keyword, value, DtypeKind.LOGICAL);
      case TEXT_RESULT -> result(keyword, value, DtypeKind.CHARACTER);
      case WORD -> give(keyword.specifier(), comp.build.string(keyword.choices().get(0)));
      case IGNORED -> {}
    }
  }

  private void unit(@SynId int value) {
    int position = syn.position(value);
    boolean transfers = verb == SynIoVerb.READ || verb == SynIoVerb.WRITE;
    if (syn.is(value, SynKind.STAR)) {
      list.setUnit(UnitForm.DEFAULT);
      if (!transfers) {
        messages.starUnit(position, verb.name());
      }
      return;
    }
    if (verb == SynIoVerb.ENCODE || verb == SynIoVerb.DECODE) {
      internalFile(exprs.entity(scope, value), position);
      return;
    }
    int unit = noted(exprs.check(scope, value));
    if (transfers && types.isCharacter(ast.type(unit))) {
      internalFile(unit, position);
    } else if (ast.shape(unit) != NONE) {
      wrong(
          "UNIT",
          unit,
          transfers ? "a scalar integer or a character variable" : "a scalar integer",
          position);
    } else if (!exprs.failed(unit)) {
      list.setUnit(UnitForm.NUMBER);
      give(IoSpecifier.UNIT, exprs.asInteger(unit, position));
    }
  }

  private void internalFile(@AstId int file, @Position int position) {
    list.setUnit(UnitForm.INTERNAL);
    if (verb == SynIoVerb.WRITE || verb == SynIoVerb.ENCODE) {
      failed |= !exprs.definability.checkValue(scope, file, position);
      exprs.advice.checkInternalWrite(file, position);
    } else if (ast.type(noted(file)) == NONE) {
      wrong("UNIT", file, "a variable", position);
    } else if (!exprs.failed(file) && !comp.symbols.isVariable(file)) {
      comp.messages.nonstandard(position, "reading from an expression");
    }
    if (exprs.hasVectorSubscript(file)) {
      messages.vectorInternalFile(position);
    }
    parts.add(ast.newInternalFile(NONE, NONE, file, count));
  }

  private void format(IoKeyword keyword, @SynId int value) {
    if (syn.is(value, SynKind.STAR)) {
      list.setStyle(Style.LIST_DIRECTED);
      give(IoSpecifier.LIST_DIRECTED, comp.build.one);
    } else if (group(value) != NONE && (verb == SynIoVerb.READ || verb == SynIoVerb.WRITE)) {
      namelist(value);
    } else if (syn.is(value, SynKind.LABEL)) {
      list.setStyle(Style.EXPLICIT);
      int label = labels.format(value);
      formatStatement(label);
      if (verb == SynIoVerb.READ
          && labels.formatStatement(label) != NONE
          && FormatParser.parse(syn.formatText(labels.formatStatement(label)), true)
              .isOnlyForOutput()) {
        messages.zeroWidthInput(syn.position(value));
      }
    } else {
      list.setStyle(Style.EXPLICIT);
      formatExpression(keyword, value);
    }
  }

  /** Variable format expressions are checked in the scope of each statement that uses them. */
  private void formatStatement(@SymId int label) {
    int format = labels.formatStatement(label);
    if (format == NONE) {
      failed = true;
      return;
    }
    give(IoSpecifier.FMT, comp.build.constant(comp.syms.value(label)));
    AstList values = new AstList();
    for (int variable : syn.formatVariables(format)) {
      int value = exprs.scalar(scope, variable);
      int number =
          types.isReal(ast.type(value)) ? comp.build.convert(value, types.defaultInteger) : value;
      values.add(noted(exprs.asInteger(number, syn.position(variable))));
    }
    if (!values.isEmpty()) {
      parts.add(ast.newFormatValues(NONE, NONE, comp.astli.create(values.toArray())));
    }
  }

  private void assignedFormat(@AstId int variable, @Position int position) {
    comp.messages.nonstandard(position, "an assigned format");
    AstList cases = new AstList();
    for (int label : labels.assignedFormats()) {
      if (syn.formatVariablesCount(labels.formatStatement(label)) > 0) {
        comp.messages.notImplemented(position, "an assigned format with variable expressions");
      }
      cases.add(ast.newSwitchCase(NONE, NONE, labels.number(label), label));
    }
    parts.add(ast.newAssignedFormat(NONE, NONE, variable, comp.astli.create(cases.toArray())));
  }

  private void formatExpression(IoKeyword keyword, @SynId int value) {
    int position = syn.position(value);
    int entity = exprs.entity(scope, value);
    // Old subroutines get their format in a dummy array whose size they do not know.
    boolean unsized = comp.syms.form(comp.symbols.whole(entity)) == ArrayForm.ASSUMED_SIZE;
    int format = noted(unsized ? entity : exprs.typedValue(entity, position));
    int type = ast.type(format);
    if (types.isCharacter(type)) {
      formatText = format;
      formatPosition = position;
      give(IoSpecifier.FMT, comp.build.convert(format, types.character(1, 1)));
    } else if (!comp.symbols.isVariable(format) || !types.fitsRegister(type)) {
      wrong(keyword.name(), format, "a label, a string, a namelist group or *", position);
    } else if (types.isInteger(type)
        && ast.is(format, AstKind.IDENT)
        && ast.shape(format) == NONE
        && labels.assignedFormats().length > 0) {
      assignedFormat(format, position);
    } else {
      comp.messages.nonstandard(position, "a format in a variable that is not CHARACTER");
      give(IoSpecifier.FMT, format);
    }
  }

  /** For when all specifiers are known. A program that catches errors may be waiting for one. */
  void checkConstantFormat() {
    String text = constantText(formatText).orElse(null);
    if (text == null) {
      return;
    }
    FormatParser.Result format = FormatParser.parse(text, false);
    boolean isCaught = status != NONE || onError != NONE;
    if (format.isOnlyForOutput() && verb == SynIoVerb.READ) {
      messages.zeroWidthInput(formatPosition);
    }
    format
        .fault()
        .ifPresent(
            fault -> {
              int column = Math.min(fault.index() + 1, text.length());
              if (isCaught) {
                messages.badFormatText(formatPosition, fault.problem(), column);
              } else {
                messages.invalidFormatText(formatPosition, fault.problem(), column);
              }
            });
    for (FormatParser.Breach breach : format.breaches()) {
      if (isCaught || breach.isWidespread()) {
        messages.doubtfulFormatText(formatPosition, breach.problem(), breach.index() + 1);
      } else {
        messages.invalidFormatText(formatPosition, breach.problem(), breach.index() + 1);
      }
    }
  }

  private @SymId int group(@SynId int value) {
    int sym =
        syn.is(value, SynKind.NAME) ? scope.lookup(syn.nameText(value), syn.position(value)) : NONE;
    return comp.symbols.is(sym, SymKind.NAMELIST) ? sym : NONE;
  }

  /** A group as an OpenMP construct sees it. */
  private @SymId int ofPrivateCopies(@SymId int declared) {
    @SymId int[] members = comp.syms.members(declared);
    for (int i = 0; i < members.length; i++) {
      members[i] = scope.asSeenSoFar(members[i]);
    }
    int copy =
        comp.symbols.create(
            comp.syms.name(declared), SymKind.NAMELIST, scope.owner(), groupPosition);
    comp.syms.setMembers(copy, members);
    comp.syms.setMemberNames(copy, comp.syms.memberNames(declared));
    return copy;
  }

  private void namelist(@SynId int value) {
    list.setStyle(Style.NAMELIST);
    group = group(value);
    if (group == NONE) {
      messages.groupNeeded(syn.position(value));
      return;
    }
    groupPosition = syn.position(value);
    group = scope.hasPrivateCopies() ? ofPrivateCopies(group) : group;
    parts.add(ast.newNamelistGroup(NONE, NONE, group));
  }

  private void label(IoKeyword keyword, @SynId int value) {
    int target = labels.branchTarget(value);
    switch (keyword.name()) {
      case "ERR" -> onError = target;
      case "END" -> onEnd = target;
      default -> onEndOfRecord = target;
    }
  }

  private void text(IoKeyword keyword, @SynId int value) {
    int position = syn.position(value);
    int text = ofType(keyword, exprs.typed(scope, value), DtypeKind.CHARACTER, position);
    constantText(text)
        .ifPresent(constant -> checkChoice(keyword, constant.stripTrailing(), position));
    give(keyword.specifier(), text);
  }

  /** A bad value is only a warning, since the program may be waiting for the error. */
  private void checkChoice(IoKeyword keyword, String value, @Position int position) {
    String choice = value.toUpperCase(Locale.ROOT);
    list.setConstant(keyword.specifier(), choice);
    if (!keyword.choices().isEmpty() && !keyword.choices().contains(choice)) {
      messages.specifierValue(
          position, keyword.name(), value, String.join(", ", keyword.choices()));
    }
  }

  private Optional<String> constantText(@AstId int expr) {
    return comp.consts.is(ast.alias(expr), ConstKind.CHARACTER) && types.kind(ast.type(expr)) == 1
        ? Optional.of(comp.consts.characterBytes(ast.alias(expr)))
        : Optional.empty();
  }

  private void result(IoKeyword keyword, @SynId int value, DtypeKind category) {
    int variable = variable(keyword, value, category);
    if (keyword.name().equals("ID")
        && !exprs.failed(variable)
        && types.kind(ast.type(variable)) < Integer.BYTES) {
      messages.identifierKind(syn.position(value));
    }
    parts.add(ast.newIoResult(NONE, NONE, keyword.specifier(), variable));
  }

  private @AstId int variable(IoKeyword keyword, @SynId int value, DtypeKind category) {
    return ofType(keyword, exprs.variable(scope, value), category, syn.position(value));
  }

  private @AstId int ofType(
      IoKeyword keyword, @AstId int value, DtypeKind category, @Position int position) {
    int type = ast.type(value);
    boolean isText = category == DtypeKind.CHARACTER;
    return ast.shape(value) == NONE
            && comp.dtypes.is(type, category)
            && (!isText || types.kind(type) == 1)
        ? value
        : wrong(
            keyword.name(),
            value,
            "a scalar of " + (isText ? "default " : "") + "type " + category,
            position);
  }

  private @AstId int wrong(
      String keyword, @AstId int value, String expected, @Position int position) {
    if (!exprs.failed(value)) {
      String given =
          (ast.shape(value) == NONE ? "" : "an array of ") + types.describe(ast.type(value));
      messages.specifierType(position, keyword, expected, given);
    }
    return noted(comp.build.error());
  }

  private void give(IoSpecifier specifier, @AstId int value) {
    parts.add(ast.newIoValue(NONE, NONE, specifier, noted(value)));
  }

  private @AstId int noted(@AstId int value) {
    failed |= exprs.failed(value);
    return value;
  }
}
