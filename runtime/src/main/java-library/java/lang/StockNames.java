package java.lang;

import java.util.Hashtable;

/**
 * ParparVM spells a class's name with a dot for each '$' and '_', and installed apps have stored data under names that
 * hold such a spelling. These look-ups try it when the JVM's spelling finds nothing. An iOS build has Codename One call
 * them.
 */
public final class StockNames {
    /** Codename One's storage. */
    public interface Entries {
        boolean storageFileExists(String name);

        void deleteStorageFile(String name);
    }

    private StockNames() {}

    public static Object put(Hashtable<Object, Object> table, Object key, Object value) {
        if (!table.containsKey(respelt(key))) {
            table.put(respelt(key), value);
        }
        return table.put(key, value);
    }

    public static Object get(Hashtable<?, ?> table, Object key) {
        Object value = table.get(key);
        return value != null ? value : table.get(respelt(key));
    }

    public static Object remove(Hashtable<?, ?> table, Object key) {
        Object value = get(table, key);
        table.remove(key);
        table.remove(respelt(key));
        return value;
    }

    public static String entry(String name, Entries entries) {
        String stock = (String) respelt(name);
        boolean hasOnlyStock = stock != name
                && entries != null
                && !entries.storageFileExists(name)
                && entries.storageFileExists(stock);
        return hasOnlyStock ? stock : name;
    }

    public static void deleteStorageFile(Entries entries, String name) {
        entries.deleteStorageFile(name);
        String stock = entry(name, entries);
        if (stock != name) {
            entries.deleteStorageFile(stock);
        }
    }

    /**
     * The key as ParparVM would have made it; the same object if that is no other. Only the names that the program has
     * asked classes for can be in it, so "user_name" never stands for "user.name".
     */
    private static Object respelt(Object key) {
        if (!(key instanceof String) || ((String) key).indexOf('$') < 0 && ((String) key).indexOf('_') < 0) {
            return key;
        }
        String text = (String) key;
        char[] chars = text.toCharArray();
        for (int i = nextNamed(0); i >= 0; i = nextNamed(i + 1)) {
            respell(text, nameAt(i), chars);
            respell(text, nameAt(i).replace('$', '.'), chars);
        }
        text = new String(chars);
        for (int i = nextNamed(0); i >= 0; i = nextNamed(i + 1)) {
            String name = nameAt(i);
            int simple = Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1;
            if (name.lastIndexOf('_') >= simple) {
                text = text.replace(name.substring(simple), name.substring(name.lastIndexOf('_') + 1));
            }
        }
        return text.equals(key) ? key : text;
    }

    private static void respell(String text, String name, char[] chars) {
        for (int start = text.indexOf(name); start >= 0; start = text.indexOf(name, start + 1)) {
            for (int i = start; i < start + name.length(); i++) {
                if (chars[i] == '$' || chars[i] == '_') {
                    chars[i] = '.';
                }
            }
        }
    }

    /** The first class from this index on whose name has been asked for, or -1. */
    private static int nextNamed(int index) {
        for (; classAt(index) != null; index++) {
            if (nameAt(index) != null) {
                return index;
            }
        }
        return -1;
    }

    private static String nameAt(int index) {
        return classAt(index).nameIfAsked();
    }

    /** Null after the last. */
    private static native ClassPatch<?> classAt(int index);
}
