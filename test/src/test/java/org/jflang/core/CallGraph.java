package org.jflang.core;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Who calls whom in some modules of LLVM IR. A static function is named {@code module:name}. */
final class CallGraph {
  private static final Pattern DEFINITION =
      Pattern.compile("(?ms)^define (internal )?[^@\\n]*@([\\w.]+)\\(.*?^}$");
  private static final Pattern CALL = Pattern.compile("\\bcall [^\\n]*?([@%])([\\w.]+)\\(");

  private final Map<String, Set<String>> callees = new TreeMap<>();
  private final Set<String> indirectCallers = new TreeSet<>();

  void add(String module, String ir) {
    List<MatchResult> definitions = DEFINITION.matcher(ir).results().toList();
    Map<String, String> statics = new TreeMap<>();
    for (MatchResult definition : definitions) {
      if (definition.group(1) != null) {
        statics.put(definition.group(2), module + ":" + definition.group(2));
      }
    }
    for (MatchResult definition : definitions) {
      String caller = statics.getOrDefault(definition.group(2), definition.group(2));
      Set<String> called = callees.computeIfAbsent(caller, name -> new TreeSet<>());
      for (Matcher call = CALL.matcher(definition.group()); call.find(); ) {
        if (call.group(1).equals("%")) {
          indirectCallers.add(caller);
        } else if (!call.group(2).startsWith("llvm.")) {
          called.add(statics.getOrDefault(call.group(2), call.group(2)));
        }
      }
    }
  }

  Set<String> indirectCallers() {
    return indirectCallers;
  }

  /** What is called, but defined in none of the modules. */
  Set<String> imports() {
    Set<String> imports = new TreeSet<>();
    callees.values().forEach(imports::addAll);
    imports.removeAll(callees.keySet());
    return imports;
  }

  /** The functions that can reach themselves. */
  Set<String> recursive() {
    Set<String> recursive = new TreeSet<>();
    for (String function : callees.keySet()) {
      Set<String> reached = new TreeSet<>();
      List<String> pending = new ArrayList<>(callees.get(function));
      while (!pending.isEmpty()) {
        String next = pending.remove(pending.size() - 1);
        if (reached.add(next)) {
          pending.addAll(callees.getOrDefault(next, Set.of()));
        }
      }
      if (reached.contains(function)) {
        recursive.add(function);
      }
    }
    return recursive;
  }
}
