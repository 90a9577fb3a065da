package jdk.internal.util;

final class ReferencedKeyMapPatch {
    /** Nothing prints such a map. The JDK's way would bring streams into every program that has a locale. */
    @Override
    public String toString() {
        return "ReferencedKeyMap";
    }
}
