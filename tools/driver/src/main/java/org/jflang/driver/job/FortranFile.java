package org.jflang.driver.job;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jflang.driver.flags.MessageSettings;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.host.CallerGone;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.flang1.Flang1;
import org.jflang.flang1.ModuleNeeds;
import org.jflang.flang2.Flang2;
import org.jflang.shared.diagnostics.CompilationAborted;
import org.jflang.shared.diagnostics.Diagnostic;
import org.jflang.shared.diagnostics.Diagnostics;
import org.jflang.shared.diagnostics.Severity;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmVerifier;
import org.jflang.shared.options.Optimization;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Outputs;
import org.jflang.shared.options.Switch;
import org.jflang.shared.source.SourceFiles;
import org.jflang.shared.text.ByteStrings;

/** One source file on its way through the stages: its messages, and whether it has failed. */
final class FortranFile implements Outputs {
  private final String name;
  private final Options options;
  private final Request request;
  private final Host host;
  private final SourceFiles files = new SourceFiles();
  private final Diagnostics diagnostics = new Diagnostics();
  private final MessageSettings messageSettings;
  private final List<Diagnostic> unreported = new ArrayList<>();

  /** Null unless that is the form of messages. */
  private final SarifLog sarif;

  private final Listing listing;
  private Flang1 flang1;
  private final PhaseTimes times = new PhaseTimes();
  private int collectedCount;
  private boolean failed;
  private String ir = "";
  private Map<String, List<String>> argumentNames = Map.of();
  private Optional<List<String>> proceduresFound = Optional.empty();

  FortranFile(String name, Options options, Settings settings, Request request, Host host) {
    this.name = name;
    this.options = options;
    this.request = request;
    this.host = host;
    messageSettings = settings.messages;
    listing = new Listing(files, messageSettings);
    sarif =
        messageSettings.format == MessageSettings.Format.SARIF
            ? new SarifLog(messageSettings, files)
            : null;
  }

  /** Parses the file in silence: whatever is wrong with it is reported when it is compiled. */
  ModuleNeeds moduleNeeds() {
    try {
      open();
      return flang1.moduleNeeds();
    } catch (CallerGone e) {
      throw e;
    } catch (RuntimeException | AssertionError | VirtualMachineError fault) {
      return ModuleNeeds.NOTHING;
    }
  }

  private void open() {
    byte[] content = ByteStrings.bytes(host.read(name));
    if (!files.hasRoomFor(content.length)) {
      throw new CommandError("'" + name + "' has more than " + SourceFiles.SIZE_LIMIT + " bytes");
    }
    flang1 = new Flang1(files.add(shownName(), content), options, files, diagnostics, this);
  }

  /** Reads the file, does the work and prints the messages. Tells whether all went well. */
  boolean process(Consumer<Flang1> work) {
    open();
    String trace = "";
    try {
      try {
        work.accept(flang1);
      } finally {
        flang1.finishDumps(ir);
      }
    } catch (CompilationAborted reported) {
      failed = true;
    } catch (CommandError | CallerGone | InvalidPathException e) {
      throw e;
    } catch (RuntimeException | AssertionError | VirtualMachineError fault) {
      collectMessages();
      unreported.add(
          new Diagnostic(
              Severity.FATAL, 0, "fault", diagnostics.currentPosition(), Faults.describe(fault)));
      trace = Faults.trace(fault, request);
    }
    reportMessages();
    if (sarif != null) {
      host.printError(sarif.text());
    }
    if (!trace.isEmpty()) {
      host.printError(trace);
    }
    return !failed;
  }

  private String shownName() {
    return name.equals(FileNames.STREAM) ? "<stdin>" : name;
  }

  private void collectMessages() {
    List<Diagnostic> all = diagnostics.all();
    unreported.addAll(all.subList(collectedCount, all.size()));
    collectedCount = all.size();
  }

  /** Prints the messages so far, and tells whether the work may go on. */
  boolean reportMessages() {
    collectMessages();
    if (!unreported.isEmpty()) {
      MessagePrinter printer =
          new MessagePrinter(
              messageSettings, options, files, message -> flang1.unitAt(message.position()));
      List<MessagePrinter.Report> shown = printer.select(unreported);
      shown.forEach(report -> listing.add(report.message()));
      if (sarif != null) {
        shown.forEach(sarif::add);
      } else {
        host.printError(printer.text(shown));
      }
      failed |= unreported.stream().anyMatch(printer::isError);
      unreported.clear();
    }
    return !failed;
  }

  /** Notes a failure that a tool has already reported. */
  void fail() {
    failed = true;
  }

  /** Writes a result, unless there were errors. */
  void write(String file, byte[] content) {
    if (reportMessages()) {
      host.write(file, ByteStrings.of(content));
    }
  }

  String translate(IlmModule ilm) {
    diagnostics.workingOn(Ids.NONE);
    if (options.has(Switch.VERIFY)) {
      List<String> faults = IlmVerifier.check(ilm);
      if (!faults.isEmpty()) {
        throw new IllegalStateException("the ILM is not valid: " + faults.get(0));
      }
    }
    ir = Flang2.compile(ilm, options);
    spentOn("flang2");
    SecondStageDumps.write(name, ilm, ir, argumentNames, options, request, host);
    return ir;
  }

  String listing() {
    return listing.text();
  }

  String timeReport() {
    return times.report(shownName());
  }

  @Override
  public void spentOn(String phase) {
    times.charge(phase);
  }

  @Override
  public void applied(Optimization optimization) {
    times.count(optimization);
  }

  @Override
  public void argumentNames(Map<String, List<String>> names) {
    argumentNames = names;
  }

  @Override
  public void proceduresFound(List<String> names) {
    proceduresFound = Optional.of(names);
  }

  void tell(DumpFilter filter) {
    proceduresFound.ifPresent(names -> filter.note(options.dumps().procedures(), names));
  }

  List<String> filesRead() {
    return files.names();
  }

  @Override
  public void writeFile(Path file, byte[] content) throws IOException {
    try {
      host.write(FileNames.of(file), ByteStrings.of(content));
    } catch (CommandError e) {
      // The message that follows names the file itself.
      throw new IOException(e.getMessage().replaceFirst("(?s).*: ", ""), e);
    }
  }

  @Override
  public void print(String text) {
    host.print(text);
  }

  @Override
  public void printError(String text) {
    host.printError(text);
  }
}
