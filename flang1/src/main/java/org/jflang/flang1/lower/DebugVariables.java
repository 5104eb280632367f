package org.jflang.flang1.lower;

import static org.jflang.shared.ids.Ids.NONE;

import org.jflang.flang1.abi.LinkNames;
import org.jflang.flang1.tables.ArrayForm;
import org.jflang.flang1.tables.AstKind;
import org.jflang.flang1.tables.Compilation;
import org.jflang.flang1.tables.Const;
import org.jflang.flang1.tables.ConstKind;
import org.jflang.flang1.tables.Representation;
import org.jflang.flang1.tables.Sym;
import org.jflang.flang1.tables.SymFact;
import org.jflang.flang1.tables.SymFlag;
import org.jflang.flang1.tables.SymKind;
import org.jflang.shared.ids.AstId;
import org.jflang.shared.ids.IlmDebugTypeId;
import org.jflang.shared.ids.IlmScopeId;
import org.jflang.shared.ids.IlmVariableId;
import org.jflang.shared.ids.Position;
import org.jflang.shared.ids.SymId;
import org.jflang.shared.ids.SymToVariable;
import org.jflang.shared.ilm.IlmModule;
import org.jflang.shared.ilm.IlmScopeKind;
import org.jflang.shared.ilm.IlmVariable;
import org.jflang.shared.runtime.DescriptorLayout;
import org.jflang.shared.source.Location;

/** Tells debuggers where variables are, and what named constants hold. */
final class DebugVariables {
  /** A larger constant is not worth a copy that only a debugger reads. */
  private static final long MOST_CONSTANT_BYTES = 4096;

  private final ModuleContext module;
  private final Globals globals;
  private final Compilation comp;
  private final Sym syms;
  private final IlmModule ilm;
  private final IlmVariable table;
  private final DebugTypeTable types;
  private final SymToVariable statics = new SymToVariable();

  DebugVariables(ModuleContext module, Globals globals, DebugTypeTable types) {
    this.globals = globals;
    this.module = module;
    this.types = types;
    comp = module.comp;
    syms = comp.syms;
    ilm = module.ilm;
    table = ilm.variables();
  }

  /** An associate name has no storage; the pointer that stands in for it is shown instead. */
  boolean isShown(@SymId int sym) {
    boolean isPointer = syms.has(sym, SymFlag.POINTER);
    return (comp.symbols.is(sym, SymKind.VARIABLE) || isPointer)
        && !syms.has(sym, SymFact.GENERATED)
        && (isPointer || !syms.has(sym, SymFlag.ASSOCIATE_NAME));
  }

  /** {@code argument} is a dummy's place, from 1, and otherwise 0. */
  void describe(
      Frame frame, @SymId int procedure, @SymId int variable, @IlmScopeId int scope, int argument) {
    if (!isShown(variable)) {
      return;
    }
    boolean isPointee = syms.has(variable, SymFlag.CRAY_POINTEE);
    int stored = isPointee ? syms.container(variable) : variable;
    // LLVM knows static variables only in procedures, so that of a block is given by its address.
    if (comp.layout.isStatic(variable) && !ilm.scopes().is(scope, IlmScopeKind.BLOCK)) {
      describeStatic(variable, scope);
    } else if (reaches(frame, procedure, stored)) {
      DebugTypeTable.Holders holders = bound -> holderOf(frame, procedure, bound, scope);
      boolean seesThrough = isAddressOfItsData(variable);
      int type;
      if (hasDescribedStrings(variable)) {
        int bytes = table.create("", types.ofSize(), scope, 0, NONE);
        frame.code.declare(
            bytes,
            frame.code.offset(frame.address(stored), elementBytesOffset()),
            /* isIndirect= */ false);
        type = types.ofStrings(variable, bytes, holders);
      } else {
        type = seesThrough ? types.ofData(variable, holders) : types.of(variable, holders);
      }
      int row = create(syms.name(variable), type, scope, syms.position(variable));
      table.setArgument(row, argument);
      frame.code.declare(row, frame.address(stored), isPointee || seesThrough);
    }
  }

  /** DWARF cannot take the length of an array's elements from the array's descriptor. */
  private boolean hasDescribedStrings(@SymId int variable) {
    return comp.types.hasVariableLength(syms.type(variable))
        && comp.specifications.savedLength(variable) == NONE
        && syms.form(variable) != ArrayForm.SCALAR
        && comp.layout.representation(variable) == Representation.DESCRIPTOR;
  }

  private long elementBytesOffset() {
    return DescriptorLayout.ELEMENT_BYTES.offset(ilm.target().pointerBytes());
  }

  private boolean reaches(Frame frame, @SymId int procedure, @SymId int variable) {
    return frame.holds(variable)
        || comp.layout.isStatic(variable)
        || (comp.symbols.unitOf(variable) == procedure && comp.layout.storageBytes(variable) >= 0);
  }

  /** Whether the program sees plain data where the storage starts with only its address. */
  private boolean isAddressOfItsData(@SymId int variable) {
    if (comp.symbols.isPointerOrAllocatable(variable)
        && !syms.has(variable, SymFlag.ASSOCIATE_NAME)) {
      return false;
    }
    int type = syms.type(variable);
    return switch (comp.layout.representation(variable)) {
      case DIRECT -> false;
      case ADDRESS -> true;
      case DESCRIPTOR ->
          comp.types.isDerived(type)
              && syms.form(variable) != ArrayForm.ASSUMED_RANK
              && comp.layout.descriptorRank(variable) == 0;
    };
  }

  /** The variable in which a bound or a length was saved, if this procedure can reach it. */
  private @IlmVariableId int holderOf(
      Frame frame, @SymId int procedure, @AstId int bound, @IlmScopeId int scope) {
    if (!comp.ast.is(bound, AstKind.IDENT)
        || !reaches(frame, procedure, comp.ast.identSym(bound))) {
      return NONE;
    }
    int holder = comp.ast.identSym(bound);
    int row = table.create("", types.of(holder), scope, 0, NONE);
    frame.code.declare(row, frame.address(holder), /* isIndirect= */ false);
    return row;
  }

  void describeStatic(@SymId int variable, @IlmScopeId int owner) {
    int root = module.objects.root(variable);
    int storage = globals.storage(root);
    int scope = owner;
    if (comp.symbols.is(root, SymKind.COMMON)) {
      Location at = comp.files.locate(syms.position(root));
      String name = syms.name(root).isEmpty() ? "_BLNK__" : syms.name(root);
      scope = ilm.scopes().newCommon(name, at.line(), module.file(at), owner, storage);
    }
    statics.put(variable, place(syms.name(variable), variable, scope, owner));
  }

  /** A static variable of another scope, under a local name. */
  void describeAlias(String name, @SymId int variable, @IlmScopeId int scope) {
    place(name, variable, scope, scope);
  }

  private @IlmVariableId int place(
      String name, @SymId int variable, @IlmScopeId int scope, @IlmScopeId int owner) {
    int storage = globals.storage(module.objects.root(variable));
    long offset = module.objects.offset(variable);
    int type = types.of(variable);
    if (hasDescribedStrings(variable)) {
      int bytes = table.create(name + ".length", types.ofSize(), owner, 0, NONE);
      table.setStorage(bytes, storage);
      table.setOffset(bytes, offset + elementBytesOffset());
      type = types.ofStrings(variable, bytes, bound -> NONE);
    }
    int row = create(name, type, scope, positionOf(variable));
    table.setStorage(row, storage);
    table.setOffset(row, offset);
    return row;
  }

  private @Position int positionOf(@SymId int sym) {
    return syms.has(sym, SymFact.IMPORTED) ? NONE : syms.position(sym);
  }

  /** A module's variable, which is only declared if another file defines it. */
  @IlmVariableId
  int inModule(@SymId int variable, @IlmScopeId int owner) {
    if (!statics.containsKey(variable)) {
      int row = table.create(syms.name(variable), types.of(variable), owner, 0, NONE);
      if (module.objects.root(variable) == variable && !hasDescribedStrings(variable)) {
        table.setLinkName(row, new LinkNames(comp, module.objects).ofStorage(variable));
      }
      statics.put(variable, row);
    }
    return statics.get(variable);
  }

  /** A small number is part of the description, and so outlives optimisation. */
  void describeConstant(String name, @SymId int constant, @IlmScopeId int scope) {
    int value = syms.value(constant);
    long bytes = comp.layout.dataBytes(constant);
    if (value == NONE
        || comp.types.hasLengths(syms.type(constant))
        || bytes <= 0
        || bytes > MOST_CONSTANT_BYTES) {
      return;
    }
    int row = create(name, types.of(constant), scope, positionOf(constant));
    Const consts = comp.consts;
    boolean isInteger = consts.is(value, ConstKind.INTEGER);
    if (bytes <= Long.BYTES && (isInteger || consts.is(value, ConstKind.REAL))) {
      table.setIsConstant(row, true);
      table.setBits(row, isInteger ? consts.integerLow(value) : consts.realLow(value));
    } else {
      table.setStorage(row, globals.constant(value));
    }
  }

  private @IlmVariableId int create(
      String name, @IlmDebugTypeId int type, @IlmScopeId int scope, @Position int position) {
    if (position == NONE) {
      return table.create(name, type, scope, 0, NONE);
    }
    Location at = comp.files.locate(position);
    return table.create(name, type, scope, at.line(), module.file(at));
  }
}
