package java.lang.invoke;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.FieldAccess;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import jdk.internal.reflect.Reflection;

@Unsupported("define.*|revealDirect")
final class MethodHandles$LookupPatch {
    static final int ALL_RIGHTS = 0x5f;

    @Existing
    private Class<?> lookupClass;

    @Existing
    private Class<?> prevLookupClass;

    @Existing
    private int allowedModes;

    @Removed
    private static native void clinit();

    @Replaces
    MethodHandles$LookupPatch(Class<?> lookupClass, Class<?> previous, int modes) {
        this.lookupClass = lookupClass;
        prevLookupClass = previous;
        allowedModes = modes;
    }

    @Existing
    public native Class<?> lookupClass();

    public MethodHandlePatch findStatic(Class<?> owner, String name, MethodType type)
            throws ReflectiveOperationException {
        return direct(owner, Members.method(owner, name, type, true), true);
    }

    public MethodHandlePatch findVirtual(Class<?> owner, String name, MethodType type)
            throws ReflectiveOperationException {
        return direct(owner, Members.method(owner, name, type, false), true);
    }

    public MethodHandlePatch findSpecial(Class<?> owner, String name, MethodType type, Class<?> caller)
            throws ReflectiveOperationException {
        Class<?> searched = owner != caller && !owner.isInterface() && owner.isAssignableFrom(caller)
                ? caller.getSuperclass()
                : owner;
        return unreflectSpecial(Members.method(searched, name, type, false), caller);
    }

    public MethodHandlePatch bind(Object receiver, String name, MethodType type) throws ReflectiveOperationException {
        MethodHandlePatch method = findVirtual(receiver.getClass(), name, type);
        return method.bindTo(receiver).withVarargs(method.isVarargsCollector());
    }

    public MethodHandlePatch findConstructor(Class<?> owner, MethodType type) throws ReflectiveOperationException {
        return unreflectConstructor(Members.constructor(owner, type));
    }

    public MethodHandlePatch unreflect(Method method) throws IllegalAccessException {
        return direct(method.getDeclaringClass(), method, true);
    }

    public MethodHandlePatch unreflectSpecial(Method method, Class<?> caller) throws IllegalAccessException {
        if ((allowedModes & Modifier.PRIVATE) == 0
                || caller != lookupClass && !(caller.isInterface() && caller.isAssignableFrom(lookupClass))) {
            throw new IllegalAccessException("no private access for invokespecial: " + caller + ", from " + this);
        }
        return direct(caller, method, false);
    }

    private MethodHandlePatch direct(Class<?> receiver, Method method, boolean dispatches)
            throws IllegalAccessException {
        checkAccess(method);
        return Members.handleOf(receiver, method, dispatches);
    }

    public MethodHandlePatch unreflectConstructor(Constructor<?> constructor) throws IllegalAccessException {
        checkAccess(constructor);
        return Members.handleOf(constructor);
    }

    public MethodHandlePatch findGetter(Class<?> owner, String name, Class<?> type)
            throws ReflectiveOperationException {
        return accessor(owner, Members.field(owner, name, type, false), false);
    }

    public MethodHandlePatch findSetter(Class<?> owner, String name, Class<?> type)
            throws ReflectiveOperationException {
        return accessor(owner, Members.field(owner, name, type, false), true);
    }

    public MethodHandlePatch findStaticGetter(Class<?> owner, String name, Class<?> type)
            throws ReflectiveOperationException {
        return accessor(owner, Members.field(owner, name, type, true), false);
    }

    public MethodHandlePatch findStaticSetter(Class<?> owner, String name, Class<?> type)
            throws ReflectiveOperationException {
        return accessor(owner, Members.field(owner, name, type, true), true);
    }

    public MethodHandlePatch unreflectGetter(Field field) throws IllegalAccessException {
        return accessor(field.getDeclaringClass(), field, false);
    }

    public MethodHandlePatch unreflectSetter(Field field) throws IllegalAccessException {
        return accessor(field.getDeclaringClass(), field, true);
    }

    private MethodHandlePatch accessor(Class<?> holder, Field field, boolean sets) throws IllegalAccessException {
        checkAccess(field);
        return Members.handleOf(holder, field, sets);
    }

    public VarHandlePatch unreflectVarHandle(Field field) throws IllegalAccessException {
        checkAccess(field);
        Class<?> owner = field.getDeclaringClass();
        return Modifier.isStatic(field.getModifiers())
                ? new Variables.StaticField(owner, field.getType(), FieldAccess.placeOf(field))
                : new Variables.InstanceField(owner, field.getType(), FieldAccess.placeOf(field));
    }

    @SuppressWarnings("deprecation")
    private <M extends AccessibleObject & Member> void checkAccess(M member) throws IllegalAccessException {
        int modifiers = member.getModifiers();
        Class<?> owner = member.getDeclaringClass();
        int needed = Modifier.isPublic(modifiers)
                ? Modifier.PUBLIC | MethodHandles.Lookup.UNCONDITIONAL
                : modifiers & (Modifier.PRIVATE | Modifier.PROTECTED)
                        | (Modifier.isPrivate(modifiers) ? 0 : MethodHandles.Lookup.PACKAGE);
        // A class passes on the public members that it inherits, even from one that is not public.
        if (!member.isAccessible()
                && ((allowedModes & needed) == 0
                        || !Modifier.isPublic(modifiers)
                                && !Reflection.verifyMemberAccess(lookupClass, owner, null, modifiers))) {
            throw new IllegalAccessException("no access to " + member + " from " + this);
        }
    }

    public Class<?> findClass(String name) throws ClassNotFoundException {
        return Class.forName(name, false, lookupClass.getClassLoader());
    }

    public VarHandlePatch findVarHandle(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException {
        return Variables.ofField(owner, name, type, false);
    }

    public VarHandlePatch findStaticVarHandle(Class<?> owner, String name, Class<?> type) throws NoSuchFieldException {
        return Variables.ofField(owner, name, type, true);
    }

    public Class<?> ensureInitialized(Class<?> type) {
        Vm.initializeForReflection(type);
        return type;
    }
}
