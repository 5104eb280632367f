package org.jflang.prelink;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * The lambdas of one class that have the same interface and capture the same types. They share a
 * class, which tells them apart by a number, since each class takes time to load.
 */
final class LambdaClass {
  private static final Type OBJECT = Type.getType(Object.class);
  private static final String NUMBER = "number";
  private static final Map<Type, Type> PRIMITIVE_OF =
      Map.of(
          Type.getType(Boolean.class), Type.BOOLEAN_TYPE,
          Type.getType(Character.class), Type.CHAR_TYPE,
          Type.getType(Byte.class), Type.BYTE_TYPE,
          Type.getType(Short.class), Type.SHORT_TYPE,
          Type.getType(Integer.class), Type.INT_TYPE,
          Type.getType(Long.class), Type.LONG_TYPE,
          Type.getType(Float.class), Type.FLOAT_TYPE,
          Type.getType(Double.class), Type.DOUBLE_TYPE);

  /** The factory takes the captured values and returns the interface, whose method is erased. */
  private record Shape(Type factory, Method method) {}

  /** The signature is that of the interface's method before erasure. */
  private record Lambda(Handle body, Type signature) {}

  final String name;
  private final Type type;
  private final String nestHost;
  private final Shape shape;
  private final Type[] captured;
  private final Method constructor;
  private final List<Lambda> lambdas = new ArrayList<>();
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);

  private LambdaClass(String name, ClassNode nestHost, Shape shape) {
    this.name = name;
    this.nestHost = nestHost.name;
    this.shape = shape;
    type = Type.getObjectType(name);
    captured = shape.factory().getArgumentTypes();
    Type[] fields =
        Stream.concat(Stream.of(captured), Stream.of(Type.INT_TYPE)).toArray(Type[]::new);
    constructor = new Method("<init>", Type.VOID_TYPE, fields);
    nestHost.visitNestMember(name);
  }

  /** Makes a class get its lambdas from the classes returned, which join its nest. */
  static List<LambdaClass> extract(ClassNode owner, ClassNode nestHost) {
    Map<Shape, LambdaClass> made = new LinkedHashMap<>();
    for (MethodNode method : owner.methods) {
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof InvokeDynamicInsnNode site
            && site.bsm.getName().equals("metafactory")) {
          Method erased = new Method(site.name, ((Type) site.bsmArgs[0]).getDescriptor());
          String name = owner.name + "$Lambdas" + made.size();
          LambdaClass group =
              made.computeIfAbsent(
                  new Shape(Type.getMethodType(site.desc), erased),
                  shape -> new LambdaClass(name, nestHost, shape));
          String factory = factoryName(group.lambdas.size());
          group.lambdas.add(new Lambda((Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]));
          method.instructions.set(
              site, new MethodInsnNode(Opcodes.INVOKESTATIC, group.name, factory, site.desc));
        }
      }
    }
    return List.copyOf(made.values());
  }

  private static String factoryName(int number) {
    return "lambda" + number;
  }

  private static String fieldName(int capture) {
    return "captured" + capture;
  }

  byte[] classFile() {
    String[] interfaces = {shape.factory().getReturnType().getInternalName()};
    int access = ACC_FINAL | ACC_SUPER | ACC_SYNTHETIC;
    writer.visit(Opcodes.V17, access, name, null, OBJECT.getInternalName(), interfaces);
    writer.visitNestHost(nestHost);
    writeConstructor();
    for (int number = 0; number < lambdas.size(); number++) {
      writeFactory(number);
    }
    writeMethod();
    writer.visitEnd();
    return writer.toByteArray();
  }

  private void writeConstructor() {
    GeneratorAdapter code = new GeneratorAdapter(ACC_PRIVATE, constructor, null, null, writer);
    code.loadThis();
    code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
    Type[] fields = constructor.getArgumentTypes();
    for (int i = 0; i < fields.length; i++) {
      String field = i < captured.length ? fieldName(i) : NUMBER;
      writer.visitField(ACC_PRIVATE | ACC_FINAL, field, fields[i].getDescriptor(), null, null);
      code.loadThis();
      code.loadArg(i);
      code.putField(type, field, fields[i]);
    }
    code.returnValue();
    code.endMethod();
  }

  private void writeFactory(int number) {
    Method factory = new Method(factoryName(number), shape.factory().getDescriptor());
    GeneratorAdapter code = new GeneratorAdapter(ACC_STATIC, factory, null, null, writer);
    code.newInstance(type);
    code.dup();
    code.loadArgs();
    code.push(number);
    code.invokeConstructor(type, constructor);
    code.returnValue();
    code.endMethod();
  }

  private void writeMethod() {
    GeneratorAdapter code = new GeneratorAdapter(ACC_PUBLIC, shape.method(), null, null, writer);
    Label[] cases = Stream.generate(Label::new).limit(lambdas.size()).toArray(Label[]::new);
    if (cases.length > 1) {
      code.loadThis();
      code.getField(type, NUMBER, Type.INT_TYPE);
      code.visitTableSwitchInsn(0, cases.length - 1, cases[0], cases);
    }
    for (int number = 0; number < cases.length; number++) {
      code.mark(cases[number]);
      writeCase(code, lambdas.get(number));
    }
    code.endMethod();
  }

  private void writeCase(GeneratorAdapter code, Lambda lambda) {
    Handle body = lambda.body();
    Type owner = Type.getObjectType(body.getOwner());
    List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
    Type result = Type.getReturnType(body.getDesc());
    int opcode = Opcodes.INVOKESTATIC;
    if (body.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
      opcode = Opcodes.INVOKESPECIAL;
      result = owner;
      code.newInstance(owner);
      code.dup();
    } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
      opcode = body.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
      parameters.add(0, owner);
    }
    for (int i = 0; i < captured.length; i++) {
      code.loadThis();
      code.getField(type, fieldName(i), captured[i]);
    }
    Type[] erased = shape.method().getArgumentTypes();
    Type[] declared = lambda.signature().getArgumentTypes();
    for (int i = 0; i < erased.length; i++) {
      code.loadArg(i);
      convert(code, erased[i], declared[i]);
      Type parameter = parameters.get(captured.length + i);
      // A supertype needs no cast, and may be one that this package cannot name.
      if (isPrimitive(declared[i]) || isPrimitive(parameter)) {
        convert(code, declared[i], parameter);
      }
    }
    code.visitMethodInsn(
        opcode, body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
    Type returned = shape.method().getReturnType();
    if (!returned.equals(Type.VOID_TYPE)) {
      convert(code, result, returned);
    }
    code.returnValue();
  }

  private static void convert(GeneratorAdapter code, Type from, Type to) {
    if (isPrimitive(from) && isPrimitive(to)) {
      code.cast(from, to);
    } else if (isPrimitive(from)) {
      code.valueOf(from);
    } else if (isPrimitive(to)) {
      Type held = PRIMITIVE_OF.getOrDefault(from, to);
      code.unbox(held);
      code.cast(held, to);
    } else if (!from.equals(to)) {
      code.checkCast(to);
    }
  }

  private static boolean isPrimitive(Type type) {
    return type.getSort() < Type.ARRAY;
  }
}
