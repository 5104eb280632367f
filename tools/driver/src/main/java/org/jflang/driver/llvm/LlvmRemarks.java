package org.jflang.driver.llvm;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jflang.shared.text.ByteStrings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** Retells LLVM's record of its optimisations for a Fortran reader: by line, each thing once. */
final class LlvmRemarks {
  private static final String NOT_VECTORIZED = "loop not vectorized: ";
  private static final Pattern COUNT = Pattern.compile("\\d+");

  private record Remark(String file, int line, String text) {}

  private final Set<Remark> remarks =
      new TreeSet<>(
          Comparator.comparing(Remark::file)
              .thenComparingInt(Remark::line)
              .thenComparing(Remark::text));

  /** The record is in LLVM's YAML. */
  LlvmRemarks(String record, Set<String> donePasses, Set<String> missedPasses) {
    LoadSettings settings = LoadSettings.builder().setCodePointLimit(Integer.MAX_VALUE).build();
    for (Node document :
        new Compose(settings).composeAllFromString(ByteStrings.toUnicode(record))) {
      Map<String, Node> entry = fields(document);
      Set<String> wanted =
          document.getTag().getValue().equals("!Passed") ? donePasses : missedPasses;
      if (entry.containsKey("DebugLoc") && wanted.contains(scalar(entry.get("Pass")))) {
        Map<String, Node> place = fields(entry.get("DebugLoc"));
        String text = retold(scalar(entry.get("Name")), arguments(entry.get("Args")));
        if (!text.isEmpty()) {
          int line = Integer.parseInt(scalar(place.get("Line")));
          remarks.add(new Remark(scalar(place.get("File")), line, text));
        }
      }
    }
  }

  private static Map<String, Node> fields(Node mapping) {
    Map<String, Node> fields = new HashMap<>();
    for (NodeTuple field : ((MappingNode) mapping).getValue()) {
      fields.put(scalar(field.getKeyNode()), field.getValueNode());
    }
    return fields;
  }

  private static String scalar(Node node) {
    return ByteStrings.fromUnicode(((ScalarNode) node).getValue());
  }

  /** The pieces of a remark's sentence, with those of one name joined. The list may be null. */
  private static Map<String, String> arguments(Node list) {
    Map<String, String> arguments = new HashMap<>();
    if (list instanceof SequenceNode pieces) {
      for (Node piece : pieces.getValue()) {
        NodeTuple first = ((MappingNode) piece).getValue().get(0);
        arguments.merge(scalar(first.getKeyNode()), scalar(first.getValueNode()), String::concat);
      }
    }
    return arguments;
  }

  String text() {
    StringBuilder text = new StringBuilder();
    for (Remark remark : remarks) {
      text.append(remark.file() + ":" + remark.line() + ": remark: " + remark.text() + "\n");
    }
    return text.toString();
  }

  /** Empty for what a user can do nothing with. */
  private static String retold(String name, Map<String, String> arguments) {
    String callee = "'" + fortranName(arguments.getOrDefault("Callee", "")) + "'";
    String words = arguments.getOrDefault("String", "");
    return switch (name) {
      case "Vectorized" ->
          "vectorized loop, " + arguments.get("VectorizationFactor") + " elements at a time";
      case "VectorizationNotBeneficial" -> NOT_VECTORIZED + "it would be no faster";
      case "Inlined", "AlwaysInline" -> callee + " inlined";
      case "TooCostly" -> callee + " not inlined: it is too large";
      case "NeverInline" -> callee + " not inlined: " + arguments.get("Reason");
      // The later sentences recommend pragmas of C.
      default -> words.startsWith(NOT_VECTORIZED) ? words.split("\\. |; |\n", -1)[0] : "";
    };
  }

  /** The last of a link name's counted parts, or an external name without its underscore. */
  private static String fortranName(String linkName) {
    if (!linkName.startsWith("_JF")) {
      return linkName.replaceFirst("_$", "");
    }
    String last = linkName;
    Matcher count = COUNT.matcher(linkName);
    for (int end = "_JF".length(); count.region(end, linkName.length()).lookingAt(); ) {
      end = Math.min(linkName.length(), count.end() + Integer.parseInt(count.group()));
      last = linkName.substring(count.end(), end);
    }
    return last;
  }
}
