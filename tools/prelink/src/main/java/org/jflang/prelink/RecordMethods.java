package org.jflang.prelink;

import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** Writes out the {@code equals} and {@code hashCode} that javac leaves to be made at run time. */
final class RecordMethods {
  private static final int HASH_FACTOR = 31;
  private static final Type OBJECTS = Type.getType(Objects.class);

  private RecordMethods() {}

  /** Tells whether the class has changed. */
  static boolean expand(ClassNode record) {
    boolean changed = false;
    for (int i = 0; i < record.methods.size(); i++) {
      MethodNode old = record.methods.get(i);
      if (record.recordComponents != null && isLeftToRunTime(old) && !old.name.equals("toString")) {
        MethodNode method = new MethodNode(old.access, old.name, old.desc, null, null);
        GeneratorAdapter code = new GeneratorAdapter(method, old.access, old.name, old.desc);
        if (old.name.equals("equals")) {
          writeEquals(code, record);
        } else {
          writeHashCode(code, record);
        }
        record.methods.set(i, method);
        changed = true;
      }
    }
    return changed;
  }

  private static boolean isLeftToRunTime(MethodNode method) {
    for (AbstractInsnNode instruction : method.instructions) {
      if (instruction instanceof InvokeDynamicInsnNode site
          && site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
        return true;
      }
    }
    return false;
  }

  private static void writeEquals(GeneratorAdapter code, ClassNode record) {
    Type type = Type.getObjectType(record.name);
    Label differs = new Label();
    code.loadArg(0);
    code.instanceOf(type);
    code.ifZCmp(GeneratorAdapter.EQ, differs);
    for (RecordComponentNode component : record.recordComponents) {
      Type held = Type.getType(component.descriptor);
      boolean isExact = held.getSort() < Type.ARRAY && !isFloating(held);
      code.loadThis();
      loadComponent(code, type, component, !isExact);
      code.loadArg(0);
      code.checkCast(type);
      loadComponent(code, type, component, !isExact);
      if (isExact) {
        code.ifCmp(held, GeneratorAdapter.NE, differs);
      } else {
        code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
        code.ifZCmp(GeneratorAdapter.EQ, differs);
      }
    }
    code.push(true);
    code.returnValue();
    code.mark(differs);
    code.visitFrame(Opcodes.F_NEW, 2, new Object[] {record.name, "java/lang/Object"}, 0, null);
    code.push(false);
    code.returnValue();
  }

  /** Gives the JDK's values, so that hash tables keep their order. */
  private static void writeHashCode(GeneratorAdapter code, ClassNode record) {
    code.push(0);
    for (RecordComponentNode component : record.recordComponents) {
      boolean isOwnHash = component.descriptor.equals(Type.INT_TYPE.getDescriptor());
      code.push(HASH_FACTOR);
      code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
      code.loadThis();
      loadComponent(code, Type.getObjectType(record.name), component, !isOwnHash);
      if (!isOwnHash) {
        code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
      }
      code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
    }
    code.returnValue();
  }

  private static void loadComponent(
      GeneratorAdapter code, Type record, RecordComponentNode component, boolean boxed) {
    Type held = Type.getType(component.descriptor);
    code.getField(record, component.name, held);
    if (boxed) {
      code.valueOf(held);
    }
  }

  private static boolean isFloating(Type type) {
    return type.equals(Type.FLOAT_TYPE) || type.equals(Type.DOUBLE_TYPE);
  }
}
