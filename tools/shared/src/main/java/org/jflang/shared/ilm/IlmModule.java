package org.jflang.shared.ilm;

import java.util.stream.IntStream;
import org.jflang.shared.arena.TableSet;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmFileId;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ids.IlmGlobalList;
import org.jflang.shared.ids.IlmId;
import org.jflang.shared.target.Target;

/** One source file as ILM: all that flang2 needs to know of it. */
public final class IlmModule {
  /** The most bytes in the pieces of one file, since LLVM IR spells out each of them. */
  public static final long INITIAL_BYTES_LIMIT = 1L << 27;

  /** That of the text form that this release writes. */
  static final int VERSION = 2;

  private final int version;
  private final String sourceName;
  private final Target target;
  private final TableSet tables = new TableSet();
  private final IlmFile files = new IlmFile(tables);
  private final IlmInterface interfaces = new IlmInterface(tables);
  private final IlmGlobal globals = new IlmGlobal(tables);
  private final IlmPiece pieces = new IlmPiece(tables);
  private final IlmLocal locals = new IlmLocal(tables);
  private final IlmAliasClass aliasClasses = new IlmAliasClass(tables);
  private final IlmLoop loops = new IlmLoop(tables);
  private final IlmCase cases = new IlmCase(tables);
  private final Ilm ops = new Ilm(tables);
  private final IlmScope scopes = new IlmScope(tables);
  private final IlmVariable variables = new IlmVariable(tables);
  private final IlmDebugType debugTypes = new IlmDebugType(tables);
  private final IlmField fields = new IlmField(tables);
  private final IlmImport imports = new IlmImport(tables);

  /** An empty module; the name is a byte string. */
  public IlmModule(String sourceName, Target target) {
    this(sourceName, target, VERSION);
  }

  IlmModule(String sourceName, Target target, int version) {
    this.version = version;
    this.sourceName = sourceName;
    this.target = target;
  }

  /** The version of the text that it was read from, or else the current one. */
  public int version() {
    return version;
  }

  /** Whether an operation calls a procedure by its name. */
  public boolean isCallOf(@IlmId int op, @IlmGlobalId int callee) {
    return ops.is(op, IlmKind.CALL)
        && ops.is(ops.callCallee(op), IlmKind.STATIC_ADDRESS)
        && ops.staticAddressGlobal(ops.callCallee(op)) == callee;
  }

  public String sourceName() {
    return sourceName;
  }

  public Target target() {
    return target;
  }

  public TableSet tables() {
    return tables;
  }

  public IlmFile files() {
    return files;
  }

  /** The row of a source file, which is made if there is none. */
  public @IlmFileId int fileNamed(String name) {
    for (int file : files.rows()) {
      if (files.name(file).equals(name)) {
        return file;
      }
    }
    return files.create(name);
  }

  public IlmInterface interfaces() {
    return interfaces;
  }

  public IlmGlobal globals() {
    return globals;
  }

  public IlmPiece pieces() {
    return pieces;
  }

  public IlmLocal locals() {
    return locals;
  }

  public IlmAliasClass aliasClasses() {
    return aliasClasses;
  }

  public IlmLoop loops() {
    return loops;
  }

  public IlmCase cases() {
    return cases;
  }

  public Ilm ops() {
    return ops;
  }

  public IlmScope scopes() {
    return scopes;
  }

  public IlmVariable variables() {
    return variables;
  }

  public IlmDebugType debugTypes() {
    return debugTypes;
  }

  public IlmImport imports() {
    return imports;
  }

  public IlmField fields() {
    return fields;
  }

  /** Whether a global, which may be NONE, is a procedure with a body. */
  public boolean isDefinedProcedure(@IlmGlobalId int global) {
    return globals.is(global, IlmGlobalKind.PROCEDURE)
        && globals.procedureFirst(global) != Ids.NONE;
  }

  public @IlmGlobalId int[] definedProcedures() {
    IlmGlobalList procedures = new IlmGlobalList();
    for (int global : globals.rows()) {
      if (isDefinedProcedure(global)) {
        procedures.add(global);
      }
    }
    return procedures.toArray();
  }

  /** The operations of a procedure in order; none if it is only declared. */
  @SuppressWarnings("subtyping")
  public @IlmId int[] body(@IlmGlobalId int procedure) {
    int first = globals.procedureFirst(procedure);
    return first == Ids.NONE
        ? new int[0]
        : IntStream.rangeClosed(first, globals.procedureLast(procedure)).toArray();
  }
}
