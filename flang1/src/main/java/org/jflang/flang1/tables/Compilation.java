package org.jflang.flang1.tables;

import java.util.function.Function;
import org.jflang.shared.arena.TableSet;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SymMap;
import org.jflang.shared.ids.SymSet;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFiles;

/** The tables of one source file, and the classes that read and extend them. */
public final class Compilation {
  public final Options options;
  public final SourceFiles files;
  public final Diagnostics diagnostics;
  public final CommonMessages messages;
  public final Optimizations optimizations;
  public final Notes notes = new Notes(this);

  public final TableSet tables = new TableSet();
  public final Syn syn = new Syn(tables);
  public final Ast ast = new Ast(tables);
  public final Std std = new Std(tables);
  public final Shd shd = new Shd(tables);
  public final ShapeUse shapeUses = new ShapeUse(tables);
  public final Asd asd = new Asd(tables);
  public final Argt argt = new Argt(tables);
  public final Astli astli = new Astli(tables);
  public final Sym syms = new Sym(tables);
  public final Dtype dtypes = new Dtype(tables);
  public final Const consts = new Const(tables);
  public final Initial initials = new Initial(tables);

  // What the passes note about symbols.
  public final SavedSpecification specifications = new SavedSpecification(tables);
  public final EntryConvention conventions = new EntryConvention(tables);
  public final Placement placements = new Placement(tables);
  public final AssignmentAdapter assignmentAdapters = new AssignmentAdapter(tables);
  public final Constancy constancy = new Constancy(tables);
  public final FloatStatus floatStatus = new FloatStatus(tables);
  public final ProcessorChoice dispatches = new ProcessorChoice(tables);
  public final Specialization specializations = new Specialization(tables);

  /** The file's program units, in order; the others are reached through {@link Sym#contained}. */
  public final SymList units = new SymList();

  /** For each unit or block that has USE statements. */
  public final SymMap<Imports> imports = new SymMap<>();

  /** The units in which IEEE flags or halting are accessible by USE. */
  public final SymSet unitsWithFloatFlags = new SymSet();

  public final Types types;
  public final Constants constants;
  public final Shapes shapes;
  public final Symbols symbols;
  public final Layout layout;
  public final Build build;
  public final Folding folder;

  /** The folder is made last, and given everything else. */
  public Compilation(
      Options options,
      SourceFiles files,
      Diagnostics diagnostics,
      Function<Compilation, Folding> newFolder) {
    this.options = options;
    this.files = files;
    this.diagnostics = diagnostics;
    diagnostics.setPermissive(options.has(Switch.PERMISSIVE));
    messages = new CommonMessages(diagnostics);
    optimizations = new Optimizations(options, files, diagnostics);
    types = new Types(this);
    constants = new Constants(this);
    shapes = new Shapes(this);
    symbols = new Symbols(this);
    layout = new Layout(this);
    build = new Build(this);
    folder = newFolder.apply(this);
  }
}
