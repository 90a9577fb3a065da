package jdk.internal.util;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** The JDK's way with these would bring streams into every program that has a locale. */
final class ReferencedKeyMapPatch {
    @Existing
    private Map<java.lang.ref.Reference<Object>, Object> map;

    public Set<Object> keySet() {
        return snapshot().keySet();
    }

    public Set<Map.Entry<Object, Object>> entrySet() {
        return snapshot().entrySet();
    }

    @Override
    public String toString() {
        return snapshot().toString();
    }

    private HashMap<Object, Object> snapshot() {
        HashMap<Object, Object> live = new HashMap<>();
        for (Map.Entry<java.lang.ref.Reference<Object>, Object> entry : map.entrySet()) {
            live.put(entry.getKey().get(), entry.getValue());
        }
        live.remove(null);
        return live;
    }
}
