package org.jflang.flang2.codegen;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import org.jflang.flang2.debug.DebugInfo;
import org.jflang.flang2.llvm.LlvmModuleWriter;
import org.jflang.flang2.llvm.LlvmSyntax;
import org.jflang.shared.ids.Ids;
import org.jflang.shared.ids.IlmGlobalId;
import org.jflang.shared.ilm.IlmGlobal;
import org.jflang.shared.ilm.IlmGlobalKind;
import org.jflang.shared.ilm.IlmLinkage;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmTrait;
import org.jflang.shared.options.Options;
import org.jflang.shared.options.Release;
import org.jflang.shared.options.Switch;

/** Writes an ILM module as an LLVM module: its storage, declarations and procedures. */
public final class ModuleEmitter {
  private final IlmGlobal globals;
  private final Options options;
  private final LlvmModuleWriter module;
  private final CodegenContext context;
  private final Images images;

  public ModuleEmitter(IlmModule ilm, Options options) {
    this.options = options;
    globals = ilm.globals();
    module = new LlvmModuleWriter(ilm.sourceName(), ilm.target());
    if (options.has(Switch.COVERAGE)) {
      module.prepareForCoverage();
    }
    images = new Images(ilm);
    context =
        new CodegenContext(
            ilm,
            options,
            module,
            new Prototypes(ilm.interfaces(), ilm.target()),
            new Hints(ilm, module, options),
            ilm.scopes().rows().length > 0
                ? Optional.of(new DebugInfo(ilm, module, options))
                : Optional.empty());
  }

  public String emit() {
    for (int global : globals.rows()) {
      module.claim(name(global));
      if (globals.is(global, IlmGlobalKind.STORAGE)) {
        writeStorage(global);
      } else if (globals.is(global, IlmGlobalKind.ALIAS)) {
        writeAlias(global);
      }
    }
    for (int global : globals.rows()) {
      if (globals.is(global, IlmGlobalKind.PROCEDURE)) {
        writeProcedure(global);
      }
    }
    CodeAttributes.addModuleFlags(module, context.ilm().target(), options);
    module.addNamed(
        "llvm.ident", module.tuple(List.of("!" + LlvmSyntax.quoted(Release.IDENTIFICATION))));
    context.debug().ifPresent(DebugInfo::finish);
    return module.finish();
  }

  private void writeStorage(@IlmGlobalId int storage) {
    StringBuilder text = module.text();
    IlmLinkage linkage = globals.linkage(storage);
    text.append(name(storage)).append(" = ").append(linkage(storage));
    text.append(globals.has(storage, IlmTrait.THREAD_LOCAL) ? "thread_local " : "");
    text.append(linkage == IlmLinkage.PRIVATE ? "unnamed_addr " : "");
    text.append(globals.has(storage, IlmTrait.KEEPS_WIDTH) ? "externally_initialized " : "");
    text.append(globals.has(storage, IlmTrait.READ_ONLY) ? "constant " : "global ");
    if (linkage == IlmLinkage.IMPORTED || linkage == IlmLinkage.OPTIONAL) {
      text.append(LlvmSyntax.bytes(globals.storageBytes(storage)));
    } else {
      images.write(storage, text);
    }
    text.append(", align ").append(Math.max(1, globals.storageAlignment(storage)));
    if (context.debug().isPresent()) {
      text.append(context.debug().get().attachments(storage));
    }
    text.append('\n');
  }

  private void writeAlias(@IlmGlobalId int alias) {
    int procedure = globals.aliasTarget(alias);
    Prototype prototype = prototype(procedure);
    module.text().append(name(alias)).append(" = ").append(linkage(alias)).append("alias ");
    module.text().append(prototype.functionType()).append(", ptr ").append(name(procedure));
    module.text().append('\n');
  }

  private void writeProcedure(@IlmGlobalId int procedure) {
    Prototype prototype = prototype(procedure);
    String head = prototype.returned() + " " + name(procedure);
    String attributes = attributes(procedure, ProcessorVersion.SOLE);
    if (globals.procedureFirst(procedure) == Ids.NONE) {
      boolean isOptional = globals.linkage(procedure) == IlmLinkage.OPTIONAL;
      module.text().append(isOptional ? "declare extern_weak " : "declare ");
      module.text().append(head + "(" + prototype.declared() + ") " + attributes + "\n");
      return;
    }
    String definition = "define " + linkage(procedure) + head;
    if (globals.has(procedure, IlmTrait.AVX2_VERSION)) {
      new Forwarder(module, prototype)
          .callByProcessor(
              writeInternalBody(procedure, ProcessorVersion.AVX2),
              writeInternalBody(procedure, ProcessorVersion.BEFORE_AVX2))
          .finish(definition, attributes);
    } else if (globals.has(procedure, IlmTrait.INTERNAL_BODY)) {
      // LLVM may then pass the arguments by value, and turn a last call into a loop.
      new Forwarder(module, prototype)
          .call(writeInternalBody(procedure, ProcessorVersion.SOLE))
          .finish(definition, attributes);
    } else {
      new ProcedureEmitter(context, procedure, ProcessorVersion.SOLE).emit(definition, attributes);
    }
    if (globals.has(procedure, IlmTrait.START_UP)) {
      module.runAtStart(name(procedure));
    }
  }

  /** Gives its name. */
  private String writeInternalBody(@IlmGlobalId int procedure, ProcessorVersion version) {
    ProcedureEmitter emitter = new ProcedureEmitter(context, procedure, version);
    String name = emitter.bodyName(procedure);
    emitter.emit(
        "define internal " + prototype(procedure).returned() + " " + name,
        attributes(procedure, version));
    return name;
  }

  private Prototype prototype(@IlmGlobalId int procedure) {
    return context.prototypes().of(globals.procedureSignature(procedure));
  }

  private String name(@IlmGlobalId int global) {
    return LlvmSyntax.global(globals.name(global));
  }

  private String linkage(@IlmGlobalId int global) {
    String local = options.has(Switch.PIC) ? "" : "dso_local ";
    return switch (globals.linkage(global)) {
      case IMPORTED -> "external ";
      case OPTIONAL -> "extern_weak ";
      case EXPORTED -> local;
      case INTERNAL -> "internal ";
      case PRIVATE -> "private ";
      case COMMON -> globals.has(global, IlmTrait.THREAD_LOCAL) ? "weak " : "common ";
      case MERGED -> "linkonce_odr " + local;
      case WEAK -> "weak " + local;
    };
  }

  private String attributes(@IlmGlobalId int procedure, ProcessorVersion version) {
    Prototype prototype = prototype(procedure);
    StringJoiner words = new StringJoiner(" ").add("nounwind");
    for (IlmTrait trait : IlmTrait.values()) {
      if (globals.has(procedure, trait) && !attribute(trait, prototype).isEmpty()) {
        words.add(attribute(trait, prototype));
      }
    }
    if (globals.procedureFirst(procedure) != Ids.NONE) {
      CodeAttributes.ofDefinitions(options, version).forEach(words::add);
      if (options.has(Switch.NO_INLINE)
          && !globals.has(procedure, IlmTrait.ALWAYS_INLINE)
          && !globals.has(procedure, IlmTrait.NEVER_INLINE)) {
        words.add("noinline");
      }
    }
    return module.attributeGroup(words + version.attributes);
  }

  private static String attribute(IlmTrait trait, Prototype prototype) {
    String readsOnly = prototype.returnsByAddress() ? "" : " readonly";
    return switch (trait) {
      case READ_ONLY,
          THREAD_LOCAL,
          START_UP,
          INLINE_MATHEMATICS,
          VECTOR_MATHEMATICS,
          INTERNAL_BODY,
          AVX2_VERSION,
          KEEPS_WIDTH,
          EXACT_FLAGS ->
          "";
      case MAIN -> "norecurse";
      case NO_RETURN -> "noreturn cold";
      case READS_ARGUMENTS_ONLY -> "willreturn argmemonly" + readsOnly;
      case NO_MEMORY -> prototype.usesMemory() ? "willreturn argmemonly" : "willreturn readnone";
      case HEAP_ONLY -> "inaccessiblemem_or_argmemonly";
      case NEVER_INLINE -> "noinline";
      case ALWAYS_INLINE -> "alwaysinline";
      case UNOPTIMIZED -> "optnone";
      case STRICT_FLOAT -> "strictfp";
    };
  }
}
