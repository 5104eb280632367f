package org.jflang.flang1.sema.scope;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jflang.flang1.modfile.ModuleExports;
import org.jflang.flang1.tables.Imports;
import org.jflang.flang1.tables.Sym;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymSet;

/** The USE statements of one scope. A module is asked for a name only when that is looked up. */
public final class UsedModules implements Imports {
  private static final @SymId int[] NOTHING = {};

  private final Map<ModuleExports, Use> uses = new LinkedHashMap<>();
  private final Map<String, ModuleExports> byName = new HashMap<>();
  private final Map<String, SymSet> listed = new LinkedHashMap<>();
  private final Map<String, @SymId int[]> found = new HashMap<>();

  /** Kept, since a module may be reached along very many paths. Null until it is asked for. */
  private Set<String> allNames;

  /** What all of a scope's USE statements for one module add up to. */
  private static final class Use {
    boolean whole;
    final Set<String> listed = new HashSet<>();
    final Set<String> renamed = new HashSet<>();
  }

  private final List<String> wholeModules = new ArrayList<>();

  UsedModules() {}

  /** Any USE statement. */
  public void note(String name, ModuleExports module) {
    byName.put(name, module);
    useOf(module);
  }

  public boolean isModule(String name) {
    return byName.containsKey(name);
  }

  /** The modules through which a local name comes, in no order. */
  public List<String> modulesGiving(String name) {
    return byName.keySet().stream().filter(module -> gives(byName.get(module), name)).toList();
  }

  private boolean gives(ModuleExports module, String name) {
    Use use = uses.get(module);
    return use.listed.contains(name)
        || (use.whole && !use.renamed.contains(name) && module.find(name).length > 0);
  }

  /** A USE without ONLY: every name that no USE of this module renames. */
  public void addAll(String name, ModuleExports module) {
    wholeModules.add(name);
    useOf(module).whole = true;
  }

  /** An item of an ONLY list. */
  public void add(ModuleExports module, String name) {
    useOf(module).listed.add(name);
    list(name, module.find(name));
  }

  public void rename(ModuleExports module, String local, String remote) {
    useOf(module).renamed.add(remote);
    useOf(module).listed.add(local);
    list(local, module.find(remote));
  }

  private Use useOf(ModuleExports module) {
    found.clear();
    allNames = null;
    return uses.computeIfAbsent(module, unused -> new Use());
  }

  private void list(String name, @SymId int[] entities) {
    found.remove(name);
    allNames = null;
    addEach(listed.computeIfAbsent(name, unused -> new SymSet()), entities);
  }

  /** Whether these statements make IEEE flags or halting accessible, by whatever name or path. */
  public boolean givesFloatFlags(Sym syms) {
    SymSet given = new SymSet();
    listed.values().forEach(entities -> addEach(given, entities.toArray()));
    ModuleExports.FLOAT_FLAG_NAMES.forEach(name -> addEach(given, search(name)));
    for (int entity : given.toArray()) {
      String module = syms.name(syms.owner(entity));
      if (module.equals("ieee_exceptions")
          || module.equals("ieee_features")
          || ModuleExports.FLOAT_FLAG_NAMES.contains(syms.name(entity))) {
        return true;
      }
    }
    return false;
  }

  /** The distinct entities that have this local name. */
  public @SymId int[] find(String name) {
    return uses.isEmpty() && listed.isEmpty() ? NOTHING : found.computeIfAbsent(name, this::search);
  }

  private @SymId int[] search(String name) {
    @SymId int[] entities = listed.containsKey(name) ? listed.get(name).toArray() : NOTHING;
    for (Map.Entry<ModuleExports, Use> use : uses.entrySet()) {
      if (use.getValue().whole && !use.getValue().renamed.contains(name)) {
        entities = union(entities, use.getKey().find(name));
      }
    }
    return entities;
  }

  /** Mostly one entity is found, along however many paths. */
  private static @SymId int[] union(@SymId int[] some, @SymId int[] more) {
    if (more.length == 0 || Arrays.equals(some, more)) {
      return some;
    } else if (some.length == 0 && more.length == 1) {
      return more;
    }
    SymSet all = new SymSet();
    addEach(all, some);
    addEach(all, more);
    return all.toArray();
  }

  private static void addEach(SymSet set, @SymId int[] entities) {
    for (int entity : entities) {
      set.add(entity);
    }
  }

  @Override
  public List<String> wholeModules() {
    return wholeModules;
  }

  @Override
  public Map<String, @SymId int[]> named() {
    Map<String, @SymId int[]> named = new TreeMap<>(found);
    listed.forEach((name, entities) -> named.put(name, entities.toArray()));
    return named;
  }

  /** The modules that are used without ONLY. */
  public List<ModuleExports> wholes() {
    return uses.keySet().stream().filter(module -> uses.get(module).whole).toList();
  }

  /** The names that the statements spell out, on either side of an arrow. */
  public Set<String> mentioned() {
    Set<String> names = new HashSet<>(listed.keySet());
    uses.values().forEach(use -> names.addAll(use.renamed));
    return names;
  }

  /** Every local name that these statements give. */
  public Set<String> names() {
    if (allNames == null) {
      allNames = Collections.unmodifiableSet(gatherNames());
    }
    return allNames;
  }

  private Set<String> gatherNames() {
    Set<String> names = new LinkedHashSet<>(listed.keySet());
    uses.forEach(
        (module, use) -> {
          if (use.whole) {
            module.names().stream().filter(name -> !use.renamed.contains(name)).forEach(names::add);
          }
        });
    names.removeIf(name -> name.startsWith(ModuleExports.PRIVATE_MARK));
    return names;
  }
}
