package org.jflang.flang1.parse;

import org.jflang.flang1.source.SourceReader;
import org.jflang.flang1.tables.CommonMessages;
import org.jflang.flang1.tables.Syn;
import org.jflang.shared.diagnostics.Diagnostics;

/** The parsers of all construct families, through which they call each other. */
final class Grammar {
  /** How deep brackets, constructs and program units may be nested, all counted together. */
  static final int NESTING_LIMIT = 1000;

  final Syn syn;
  final SyntaxMessages messages;
  final CommonMessages common;
  final boolean hasUnsigned;
  final Scanner in;
  final StatementStream statements;
  final DottedNames dottedNames;

  final ParseLiterals literals;
  final ParseExpressions expressions;
  final ParseLists lists;
  final ParseTypeSpecs typeSpecs;
  final ParseEntities entities;
  final ParseSpecifications specifications;
  final ParseStorage storage;
  final ParseTypeDefinitions typeDefinitions;
  final ParseInterfaces interfaces;
  final ParseActions actions;
  final ParseIo io;
  final ParseFormats formats;
  final ParseBlocks blocks;
  final ParseBranches branches;
  final ParseLoops loops;
  final ParseScopes scopes;
  final ParseDirectives directives;
  final ParseOpenMp openMp;
  final ParseOpenMpClauses openMpClauses;
  final ParseHeadings headings;
  final ParseUnits units;

  Grammar(
      Syn syn,
      SourceReader reader,
      ModuleRecords modules,
      Diagnostics diagnostics,
      boolean hasUnsigned) {
    this.hasUnsigned = hasUnsigned;
    dottedNames = new DottedNames(modules);
    this.syn = syn;
    messages = new SyntaxMessages(diagnostics);
    common = new CommonMessages(diagnostics);
    in = new Scanner(messages);
    statements = new StatementStream(reader, in, diagnostics, messages);
    literals = new ParseLiterals(this);
    expressions = new ParseExpressions(this);
    lists = new ParseLists(this);
    typeSpecs = new ParseTypeSpecs(this);
    entities = new ParseEntities(this);
    specifications = new ParseSpecifications(this);
    storage = new ParseStorage(this);
    typeDefinitions = new ParseTypeDefinitions(this);
    interfaces = new ParseInterfaces(this);
    actions = new ParseActions(this);
    io = new ParseIo(this);
    formats = new ParseFormats(this);
    blocks = new ParseBlocks(this);
    branches = new ParseBranches(this);
    loops = new ParseLoops(this);
    scopes = new ParseScopes(this);
    directives = new ParseDirectives(this);
    openMp = new ParseOpenMp(this);
    openMpClauses = new ParseOpenMpClauses(this);
    headings = new ParseHeadings(this);
    units = new ParseUnits(this);
  }
}
