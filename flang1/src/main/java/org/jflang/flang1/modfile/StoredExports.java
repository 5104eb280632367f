package org.jflang.flang1.modfile;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/**
 * The names of a module file: those that it states, and those of the modules that it passes on.
 * Their files are read when a name is first sought that it does not state.
 */
final class StoredExports implements ModuleExports {
  private static final @SymId int[] NOTHING = {};

  final KnownModule module;
  private final ModuleReader reader;

  /** Those of all files read so far. It saves a walk along a chain of modules for each new name. */
  private final Set<String> statedAnywhere;

  /** Kept, since a module may be reached along very many paths. */
  private final Map<String, @SymId int[]> inherited = new HashMap<>();

  /** Whether all that it passes on has been read, however far down. */
  private boolean isComplete;

  StoredExports(KnownModule module, ModuleReader reader, Set<String> statedAnywhere) {
    this.module = module;
    this.reader = reader;
    this.statedAnywhere = statedAnywhere;
    statedAnywhere.addAll(module.text.exports().keySet());
    isComplete = module.text.passed().isEmpty();
  }

  @Override
  public boolean canBePassedOn() {
    return !module.supplied;
  }

  @Override
  public @SymId int[] find(String name) {
    String references = module.text.exports().get(name);
    if (references != null) {
      return references.equals(ModuleText.HIDDEN) ? NOTHING : reader.read(module, references);
    }
    if (module.text.passed().isEmpty()
        || name.startsWith(PRIVATE_MARK)
        || ModuleExports.isAlwaysStated(name)
        || (isComplete && !statedAnywhere.contains(name))) {
      return NOTHING;
    }
    if (!inherited.containsKey(name)) {
      inherited.put(name, search(name));
    }
    return inherited.get(name);
  }

  private @SymId int[] search(String name) {
    SymSet entities = new SymSet();
    boolean areAllComplete = true;
    for (StoredExports passed : passed()) {
      for (int entity : passed.find(name)) {
        entities.add(entity);
      }
      areAllComplete &= passed.isComplete;
    }
    isComplete = areAllComplete;
    return entities.toArray();
  }

  private List<StoredExports> passed() {
    return module.text.passed().stream().map(number -> module.use(number).exports).toList();
  }

  @Override
  public Collection<String> alwaysStatedNames() {
    return module.text.exports().keySet().stream().filter(ModuleExports::isAlwaysStated).toList();
  }

  @Override
  public Collection<String> names() {
    Set<String> names = new LinkedHashSet<>();
    Set<String> hiddenSomewhere = new HashSet<>();
    Set<StoredExports> seen = new HashSet<>();
    Deque<StoredExports> unread = new ArrayDeque<>(List.of(this));
    while (!unread.isEmpty()) {
      StoredExports next = unread.remove();
      for (Map.Entry<String, String> export : next.module.text.exports().entrySet()) {
        if (next == this || !export.getKey().startsWith(PRIVATE_MARK)) {
          (export.getValue().equals(ModuleText.HIDDEN) ? hiddenSomewhere : names)
              .add(export.getKey());
        }
      }
      next.passed().stream().filter(seen::add).forEach(unread::add);
    }
    names.removeIf(name -> hiddenSomewhere.contains(name) && find(name).length == 0);
    return names;
  }
}
