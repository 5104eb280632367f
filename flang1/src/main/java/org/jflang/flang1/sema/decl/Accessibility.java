package org.jflang.flang1.sema.decl;

import static org.jflang.flang1.modfile.ModuleExports.PRIVATE_MARK;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jflang.flang1.modfile.ModuleDefinition;
import org.jflang.flang1.modfile.ModuleExports;
import org.jflang.flang1.sema.directive.CheckDeclarativeDirectives;
import org.jflang.flang1.sema.scope.Scope;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.flang1.tables.SynAttribute;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymList;
import org.jflang.shared.ids.SynId;
import org.jflang.shared.ids.SynList;
import org.jflang.shared.options.Switch;

/**
 * Which names of a module are PUBLIC. It goes by local name, as USE may have brought the entity.
 */
final class Accessibility extends DeclarationCheck implements ModuleDefinition {
  private static final @SymId int[] NOTHING = {};

  private final Scope scope;
  private final Map<String, Boolean> declaredPublic = new HashMap<>();
  private final Map<String, Boolean> ownDefaults = new HashMap<>();
  private final SynList named = new SynList();
  private boolean publicByDefault = !comp.options.has(Switch.PRIVATE_BY_DEFAULT);
  private boolean namesModules;
  private boolean exportsPrivateNames;

  Accessibility(DeclarationContext context, Scope scope) {
    super(context);
    this.scope = scope;
    exportsPrivateNames = scope.host() != null;
  }

  /**
   * For submodules and parameterized types. Otherwise private names would only make users rebuild.
   */
  void exportPrivateNames() {
    exportsPrivateNames = true;
  }

  /** A PUBLIC or PRIVATE statement. */
  void statement(@SynId int attribute, @SynId int[] items) {
    if (items.length == 0 && isAllowed(attribute)) {
      publicByDefault = syn.attributeWhich(attribute) == SynAttribute.PUBLIC;
    }
    for (int item : items) {
      declare(syn.entityName(item), attribute);
    }
  }

  /** Notes any PUBLIC or PRIVATE among a declaration's attributes. */
  void declare(@SynId int name, @SynId int... attributes) {
    for (int attribute : attributes) {
      SynAttribute which = syn.attributeWhich(attribute);
      if ((which == SynAttribute.PUBLIC || which == SynAttribute.PRIVATE) && isAllowed(attribute)) {
        Boolean isPublic = which == SynAttribute.PUBLIC;
        Boolean earlier = declaredPublic.put(context.text(name), isPublic);
        if (earlier != null && !earlier.equals(isPublic)) {
          context.nameMessages.accessRepeated(syn.position(name), context.text(name));
        }
        named.add(name);
      }
    }
  }

  /** The access of an enumeration type is its enumerators' too, unless a statement names them. */
  void declareDefault(@SynId int name, @SynId int[] attributes) {
    if (attributes.length > 0) {
      ownDefaults.put(context.text(name), !context.isPrivate(attributes, false));
    }
  }

  private boolean isAllowed(@SynId int attribute) {
    boolean inModule = comp.symbols.is(scope.owner(), SymKind.MODULE) && scope.host() == null;
    if (!inModule) {
      context.nameMessages.attributeMisplaced(
          syn.position(attribute), syn.attributeWhich(attribute).name(), "outside a module");
    }
    return inModule;
  }

  /** A name that nothing else declares is a variable. */
  void declareRest(DeclaredEntities entities) {
    for (int name : named.toArray()) {
      String text = context.text(name);
      boolean isGenericSpec = text.endsWith(")");
      if (scope.used().isModule(text) && scope.entities(text).length == 0) {
        namesModules = true;
      } else if (!isGenericSpec && scope.entities(text).length == 0) {
        entities.named(name);
      }
    }
  }

  /** Flags the module's own private symbols. */
  void markPrivate() {
    for (int sym : scope.declared()) {
      if (!isPublic(syms.name(sym)) && !comp.symbols.is(sym, SymKind.COMMON)) {
        syms.set(sym, SymFlag.PRIVATE);
      }
    }
  }

  /** Whether the module's users or submodules may have a use for a name. */
  boolean isSeenOutside(String name) {
    return exportsPrivateNames || isPublic(name);
  }

  private boolean isPublic(String name) {
    return name.equals(CheckDeclarativeDirectives.REQUIREMENTS)
        || declaredPublic.getOrDefault(name, ownDefaults.getOrDefault(name, defaultFor(name)));
  }

  /** A statement that names a module sets the default for what comes from there; PUBLIC wins. */
  private boolean defaultFor(String name) {
    List<String> modules = namesModules ? scope.used().modulesGiving(name) : List.of();
    return modules.isEmpty()
        ? publicByDefault
        : modules.stream().anyMatch(module -> declaredPublic.getOrDefault(module, publicByDefault));
  }

  @Override
  public @SymId int[] find(String name) {
    if (!name.startsWith(PRIVATE_MARK)) {
      return isPublic(name) ? scope.entities(name) : NOTHING;
    }
    if (!exportsPrivateNames) {
      return NOTHING;
    }
    return name.equals(PRIVATE_MARK)
        ? lineage(scope).toArray()
        : scope.entities(name.substring(PRIVATE_MARK.length()));
  }

  private static SymList lineage(Scope module) {
    SymList lineage = module.host() == null ? new SymList() : lineage(module.host());
    lineage.add(module.owner());
    return lineage;
  }

  @Override
  public List<ModuleExports> passedOn() {
    return scope.used().wholes().stream().filter(this::passesOn).toList();
  }

  private boolean passesOn(ModuleExports module) {
    return publicByDefault && !namesModules && module.canBePassedOn();
  }

  @Override
  public Collection<String> statedNames() {
    Set<String> names = new HashSet<>(scope.localNames());
    names.addAll(scope.used().mentioned());
    names.addAll(declaredPublic.keySet());
    passedOn().forEach(module -> names.addAll(module.alwaysStatedNames()));
    if (publicByDefault || namesModules || exportsPrivateNames) {
      for (ModuleExports module : scope.used().wholes()) {
        if (!passesOn(module)) {
          module.names().stream()
              .filter(name -> !name.startsWith(PRIVATE_MARK))
              .forEach(names::add);
        }
      }
    }
    if (exportsPrivateNames) {
      names.addAll(
          names.stream().filter(name -> !isPublic(name)).map(name -> PRIVATE_MARK + name).toList());
      names.add(PRIVATE_MARK);
    }
    return names;
  }
}
