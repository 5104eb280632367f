package org.jflang.flang2.llvm;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The body of one LLVM function: numbers its values and keeps its blocks well formed. */
public final class FunctionWriter {
  private static final Pattern STATEMENT_LABEL = Pattern.compile("label %L[0-9]+");

  private final LlvmModuleWriter module;
  private final StringBuilder frame = new StringBuilder();
  private final StringBuilder body = new StringBuilder();
  private final StringBuilder lifetimeStarts = new StringBuilder();
  private final StringBuilder lifetimeEnds = new StringBuilder();

  /** Where in the body each return is. */
  private final List<Integer> returns = new ArrayList<>();

  private int nextNumber;
  private int nextName;
  private String block = "entry";
  private boolean terminated;
  private String location = "";

  public FunctionWriter(LlvmModuleWriter module) {
    this.module = module;
  }

  public LlvmModuleWriter module() {
    return module;
  }

  /** The next parameter. All must be taken before the first instruction. */
  public String parameter() {
    return "%" + nextNumber++;
  }

  /** A name, without its sigil, that nothing else in the function has. */
  public String freshName(String stem) {
    return LlvmSyntax.identifier(stem + "." + nextName++);
  }

  /** Storage that lasts for the whole call. */
  public String allocate(String stem, long bytes, int alignment) {
    String name = "%" + freshName(stem);
    frame.append("  ").append(name).append(" = alloca [").append(bytes).append(" x i8], align ");
    frame.append(alignment).append('\n');
    return name;
  }

  /** Says outright that some storage of {@link #allocate} lasts from the entry to each return. */
  public void markLifetime(String storage) {
    lifetimeStarts.append(lifetimeCall("start", storage));
    lifetimeEnds.append(lifetimeCall("end", storage));
  }

  private String lifetimeCall(String event, String storage) {
    String name = "@llvm.lifetime." + event + ".p0";
    module.declare("void", name, "i64, ptr", "");
    return "  call void " + name + "(i64 -1, ptr " + storage + ")\n";
  }

  public void returnWith(String operand) {
    openBlock();
    returns.add(body.length());
    terminator("ret " + operand);
  }

  /** Adds an instruction without a result to the start of the function. */
  public void onEntry(String instruction) {
    frame.append("  ").append(instruction).append('\n');
  }

  /** Sets the debug location of the instructions that follow. */
  public void locate(String node) {
    location = ", !dbg " + node;
  }

  public void comment(String text) {
    body.append("  ; ").append(text).append('\n');
  }

  /** Writes an instruction that has a result, and returns the result's name. */
  public String value(String instruction) {
    String name = "%" + nextNumber++;
    named(name, instruction);
    return name;
  }

  /** Writes an instruction whose result was referred to before. */
  public void named(String name, String instruction) {
    startLine().append(name).append(" = ").append(instruction).append(location).append('\n');
  }

  public void effect(String instruction) {
    startLine().append(instruction).append(location).append('\n');
  }

  public void terminator(String instruction) {
    if (module.isCounted()) {
      countedTerminator(instruction);
    } else {
      effect(instruction);
    }
    terminated = true;
  }

  /**
   * LLVM forgets to count a critical edge that it has split, so each way to a statement's label
   * gets a block here. A plain jump has no line, or the end of a branch would count for its IF.
   */
  private void countedTerminator(String instruction) {
    if (instruction.startsWith("br label")) {
      startLine().append(instruction).append('\n');
      return;
    }
    StringBuilder edges = new StringBuilder();
    effect(
        STATEMENT_LABEL
            .matcher(instruction)
            .replaceAll(
                target -> {
                  String edge = freshName("edge");
                  edges.append(edge).append(":\n  br ").append(target.group()).append('\n');
                  return "label %" + edge;
                }));
    body.append(edges);
  }

  /** Starts a block, into which the one before falls. */
  public void label(String name) {
    if (!terminated) {
      terminator("br label %" + name);
    }
    body.append(name).append(":\n");
    block = name;
    terminated = false;
  }

  /** The name of the block that the last instruction is in. */
  public String block() {
    return block;
  }

  /** An address some bytes further on in the same object. */
  public String offset(String address, long bytes) {
    return bytes == 0
        ? address
        : value("getelementptr inbounds i8, ptr " + address + ", i64 " + bytes);
  }

  /** Adds the function to its module. */
  public void finish(String header) {
    if (!terminated) {
      terminator("unreachable");
    }
    module.text().append('\n').append(header).append(" {\nentry:\n");
    module.text().append(frame).append(lifetimeStarts);
    int written = 0;
    for (int next : returns) {
      module.text().append(body, written, next).append(lifetimeEnds);
      written = next;
    }
    module.text().append(body, written, body.length()).append("}\n");
  }

  private StringBuilder startLine() {
    openBlock();
    return body.append("  ");
  }

  private void openBlock() {
    if (terminated) {
      label(freshName("dead"));
    }
  }
}
