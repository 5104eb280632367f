package org.jflang.driver.job;

import java.util.List;
import java.util.Map;
import org.jflang.driver.flags.CompilerStage;
import org.jflang.driver.flags.Language;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.flags.StageSwitches;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.FileNames;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.flang2.Flang2;
import org.jflang.shared.ilm.IlmFormatException;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmText;
import org.jflang.shared.options.Options;
import org.jflang.shared.text.ByteStrings;

/** The commands flang1, from source to the text form of ILM, and flang2, from there to IR. */
public final class StageCommand {
  private final Request request;
  private final Host host;
  private final Settings settings;
  private final StageSwitches switches;

  private StageCommand(CompilerStage stage, List<String> words, Request request, Host host) {
    this.request = request;
    this.host = host;
    settings = new Settings(StageSwitches.personality(words), request);
    switches = new StageSwitches(stage, settings);
    switches.apply(words);
    settings
        .shownWarnings()
        .forEach(w -> host.printError(stage.commandName() + ": warning: " + w + "\n"));
  }

  public static boolean run(CompilerStage stage, List<String> words, Request request, Host host) {
    return new StageCommand(stage, words, request, host).run(stage);
  }

  private boolean run(CompilerStage stage) {
    String input = switches.input.orElseThrow(() -> new CommandError("no input file"));
    request.refuseOverwriting(input, switches.output);
    boolean succeeded = false;
    try {
      succeeded = stage == CompilerStage.FLANG1 ? runFlang1(input) : runFlang2(input);
    } finally {
      if (!succeeded && !switches.output.equals(FileNames.STREAM)) {
        host.remove(switches.output);
      }
    }
    return succeeded;
  }

  private boolean runFlang1(String input) {
    Language language = Language.ofFile(input);
    Options options = settings.options(language.isFortran() ? language : Language.FIXED);
    FortranFile file = new FortranFile(input, options, settings, request, host);
    boolean succeeded =
        file.process(
            flang1 -> {
              if (switches.preprocessOnly || switches.listMacros) {
                file.write(switches.output, flang1.preprocess(switches.listMacros));
              } else {
                flang1
                    .compile()
                    .ifPresent(
                        ilm -> file.write(switches.output, ByteStrings.bytes(IlmText.write(ilm))));
              }
            });
    if (succeeded) {
      DumpFilter filter = new DumpFilter();
      file.tell(filter);
      filter.requireAllFound();
      for (String companion : switches.companionFiles) {
        request.refuseOverwriting(input, companion);
        host.write(companion, "");
      }
    }
    return succeeded;
  }

  private boolean runFlang2(String input) {
    IlmModule ilm;
    try {
      ilm = IlmText.read(host.read(input));
    } catch (IlmFormatException e) {
      throw new CommandError("'" + input + "' is not valid ILM: " + e.getMessage());
    }
    Options options = settings.options(Language.FREE);
    String ir = Flang2.compile(ilm, options);
    SecondStageDumps.write(input, ilm, ir, Map.of(), options, request, host);
    host.write(switches.output, ir);
    return true;
  }
}
