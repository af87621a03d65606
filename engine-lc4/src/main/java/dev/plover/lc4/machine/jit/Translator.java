package dev.plover.lc4.machine.jit;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SUPER;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.CHECKCAST;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import dev.plover.lc4.isa.MemoryMap;
import java.lang.invoke.MethodHandles;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Type;

/** Makes the hidden class of one unit. It is unloaded when its {@link UnitCache} is dropped. */
final class Translator {
  /** HotSpot never compiles a longer method, and a library cannot ask its host for JVM flags. */
  private static final int MAX_METHOD_BYTES = 7_999;

  private Translator() {}

  /** Returns a graph's unit, or null if its method would be too long. */
  static @Nullable Unit translate(UnitGraph graph, Unit[] units, int maxDepth)
      throws ReflectiveOperationException {
    String name = MethodEmitter.UNIT + "_" + MemoryMap.hex(ProgramPoint.pc(graph.entry()));
    // Frames and maxima are simple enough to state, which is far quicker than computing them.
    ClassWriter out = new ClassWriter(0);
    out.visit(V17, ACC_FINAL | ACC_SUPER, name, null, MethodEmitter.UNIT, null);
    if (graph.makesCalls()) {
      writeConstants(out, name);
    }
    writeConstructor(out);
    MethodEmitter code =
        new MethodEmitter(
            out.visitMethod(0, "run", MethodEmitter.RUN, null, null), name, graph.slots());
    code.declineIfDeeperThan(maxDepth);
    List<BailoutPoint> bailoutPoints = new UnitEmitter(graph, code).write();
    if (code.finish() > MAX_METHOD_BYTES) {
      return null;
    }
    Unit unit =
        MethodHandles.lookup()
            .defineHiddenClassWithClassData(out.toByteArray(), units, /* initialize= */ true)
            .lookupClass()
            .asSubclass(Unit.class)
            .getDeclaredConstructor(List.class)
            .newInstance(bailoutPoints);
    unit.prime();
    return unit;
  }

  /** Keeps the table of units in a static final field, which the JVM folds into the code. */
  private static void writeConstants(ClassWriter out, String name) {
    out.visitField(ACC_STATIC | ACC_FINAL, "UNITS", MethodEmitter.UNITS_TYPE, null, null);
    String handles = Type.getInternalName(MethodHandles.class);
    String lookup = Type.getDescriptor(MethodHandles.Lookup.class);
    String classData = "(" + lookup + "Ljava/lang/String;Ljava/lang/Class;)Ljava/lang/Object;";
    MethodVisitor init = out.visitMethod(ACC_STATIC, "<clinit>", "()V", null, null);
    init.visitMethodInsn(INVOKESTATIC, handles, "lookup", "()" + lookup, false);
    init.visitLdcInsn("_");
    init.visitLdcInsn(Type.getType(Object.class));
    init.visitMethodInsn(INVOKESTATIC, handles, "classData", classData, false);
    init.visitTypeInsn(CHECKCAST, MethodEmitter.UNITS_TYPE);
    init.visitFieldInsn(PUTSTATIC, name, "UNITS", MethodEmitter.UNITS_TYPE);
    init.visitInsn(RETURN);
    init.visitMaxs(3, 0);
  }

  private static void writeConstructor(ClassWriter out) {
    String descriptor = "(Ljava/util/List;)V";
    MethodVisitor constructor = out.visitMethod(0, "<init>", descriptor, null, null);
    constructor.visitVarInsn(ALOAD, 0);
    constructor.visitVarInsn(ALOAD, 1);
    constructor.visitMethodInsn(INVOKESPECIAL, MethodEmitter.UNIT, "<init>", descriptor, false);
    constructor.visitInsn(RETURN);
    constructor.visitMaxs(2, 2);
  }
}
