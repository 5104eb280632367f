package org.jflang.fuzz;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jflang.flang2.Flang2;
import org.jflang.shared.ilm.IlmFormatException;
import org.jflang.shared.ilm.IlmText;
import org.jflang.shared.options.Options;

/** The text form of ILM, through flang2. */
final class IlmSubject implements Subject {
  private static final int LONGEST_SEED = 30_000;

  private final List<String> seeds = new ArrayList<>();

  IlmSubject(List<String> sources) throws IOException {
    MemoryCompiler compiler = new MemoryCompiler();
    for (String source : sources) {
      if (source.length() < LONGEST_SEED / 30) {
        compiler
            .start(source.replaceFirst("\n", seeds.size() % 2 == 0 ? " -g\n" : " -O2\n"))
            .compile()
            .map(IlmText::write)
            .filter(text -> text.length() < LONGEST_SEED)
            .ifPresent(seeds::add);
      }
    }
  }

  @Override
  public List<String> seeds() {
    return seeds;
  }

  @Override
  public Verdict read(String text) {
    try {
      Flang2.compile(IlmText.read(text), Options.defaults());
      return Verdict.ACCEPTED;
    } catch (IlmFormatException refusal) {
      return Verdict.REFUSED;
    }
  }
}
