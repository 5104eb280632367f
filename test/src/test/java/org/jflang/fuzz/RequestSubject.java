package org.jflang.fuzz;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jflang.driver.flags.CompilerStage;
import org.jflang.driver.flags.FlagTable;
import org.jflang.driver.flags.Invocation;
import org.jflang.driver.flags.Language;
import org.jflang.driver.flags.ResponseFiles;
import org.jflang.driver.flags.Settings;
import org.jflang.driver.flags.StageSwitches;
import org.jflang.driver.host.CommandError;
import org.jflang.driver.host.Host;
import org.jflang.driver.host.Request;
import org.jflang.driver.server.Wire;

/**
 * A request to the server, through the decoder, response files and the flags. The input's lines are
 * the protocol, the rest of the header, the environment, and then the words of the command.
 */
final class RequestSubject implements Subject {
  private static final Pattern CASES = Pattern.compile("(?m)^# (?:effect|harmless): (.*)$");
  private static final Pattern STAGE_COMMAND = Pattern.compile("(?m)^ *(flang[12] .*)$");
  private static final String HEAD =
      "jflang 2\n/bin/flang /home /home 2000-01-01T00:00\nSOURCE_DATE_EPOCH=99 HOME=/home\n";

  private final FlagTable flags = new FlagTable();
  private final List<String> seeds = new ArrayList<>();

  RequestSubject() throws IOException {
    for (String script : ProjectFiles.read(".*\\.sh", "test/driver").values()) {
      CASES
          .matcher(script)
          .results()
          .map(cases -> cases.group(1).replace(" | ", "\n"))
          .forEach(words -> seeds.add(HEAD + "flang\n" + words + "\n@flags a.f90"));
      STAGE_COMMAND.matcher(script).results().forEach(found -> seeds.add(HEAD + found.group(1)));
    }
  }

  @Override
  public int mostEdits() {
    return 6;
  }

  @Override
  public List<String> seeds() {
    return seeds;
  }

  @Override
  public Verdict read(String input) throws IOException {
    String[] lines = (input + "\n\n\n").split("\n", 4);
    ByteArrayOutputStream wire = new ByteArrayOutputStream();
    wire.write(Wire.encode(Stream.concat(Stream.of(lines[0]), words(lines[1]).stream()).toList()));
    wire.write(Wire.encode(words(lines[2])));
    wire.write(Wire.encode(words(lines[3])));
    String responseFile = lines[3].replaceFirst(".*", "").replace("@flags a.f90", "");
    byte[] bytes = wire.toByteArray();
    Verdict verdict = serve(bytes, responseFile);

    // Edits of the text leave the counts and lengths true.
    SplittableRandom random = new SplittableRandom(input.hashCode());
    bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
    serve(bytes, responseFile);
    return verdict;
  }

  private static List<String> words(String text) {
    return List.of(text.strip().split("[ \n]", -1));
  }

  private Verdict serve(byte[] bytes, String responseFile) {
    Request request;
    try {
      request = Wire.readRequest(bytes);
    } catch (IOException refusal) {
      return Verdict.REFUSED;
    }
    try {
      parse(request, ResponseFiles.expand(request.arguments(), hostWith(responseFile)));
      return Verdict.ACCEPTED;
    } catch (CommandError | InvalidPathException refusal) {
      // The driver has words for both.
      return Verdict.REFUSED;
    }
  }

  private void parse(Request request, List<String> words) {
    Settings settings = new Settings(StageSwitches.personality(words), request);
    Stream.of(CompilerStage.values())
        .filter(stage -> stage.commandName().equals(request.invokedAs()))
        .findFirst()
        .ifPresentOrElse(
            stage -> new StageSwitches(stage, settings).apply(words),
            () -> flags.parse(words, new Invocation(settings)));
    settings.options(Language.FREE);
  }

  /** A host that has one text, under every name, and can do nothing else. */
  private static Host hostWith(String text) {
    return (Host)
        Proxy.newProxyInstance(
            Host.class.getClassLoader(),
            new Class<?>[] {Host.class},
            (self, method, arguments) -> {
              if (!method.getName().equals("read")) {
                throw new AssertionError("parsing flags must not " + method.getName());
              }
              return text;
            });
  }
}
