package my_app;

import com.codename1.impl.CodenameOneImplementation;
import com.codename1.io.Externalizable;
import com.codename1.io.Preferences;
import com.codename1.io.Storage;
import com.codename1.io.Util;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Hashtable;
import java.util.Map;
import java.util.TreeMap;

/** Finds on its disk what an earlier build left there. The arguments are that build's names of the two classes. */
public class Main {
    static final Map<String, ByteArrayOutputStream> FILES = new TreeMap<>();

    public static class Cart implements Externalizable {
        String item;

        public int getVersion() { return 1; }
        public String getObjectId() { return getClass().getName(); }
        public void externalize(DataOutputStream out) throws IOException { out.writeUTF(item); }
        public void internalize(int version, DataInputStream in) throws IOException { item = in.readUTF(); }
    }

    public static class Gift_Cart extends Cart {
        public String getObjectId() { return getClass().getSimpleName(); }
    }

    static class Disk extends CodenameOneImplementation {
        public boolean storageFileExists(String name) { return FILES.containsKey(name); }
        public void deleteStorageFile(String name) { FILES.remove(name); }
        public InputStream createStorageInputStream(String name) {
            return new ByteArrayInputStream(FILES.get(name).toByteArray());
        }
        public OutputStream createStorageOutputStream(String name) { return file(name); }
    }

    static DataOutputStream file(String name) {
        FILES.put(name, new ByteArrayOutputStream());
        return new DataOutputStream(FILES.get(name));
    }

    static void store(String name, String id, String item) throws IOException {
        DataOutputStream out = file(name);
        out.writeBoolean(true);
        out.writeUTF(id);
        out.writeInt(1);
        out.writeUTF(item);
    }

    static String item(String name) {
        Storage.getInstance().clearCache();
        Cart cart = (Cart) Storage.getInstance().readObject(name);
        return cart == null ? null : cart.item;
    }

    public static void main(String[] args) throws IOException {
        store("cart", args[0], "tea");
        store("gift", args[1], "cake");
        store("last_" + args[0], args[0], "milk");
        store("user.name", args[0], "another's");
        Hashtable<String, Object> preferences = new Hashtable<>();
        preferences.put(args[0] + ".count", 3);
        preferences.put("user.name", "another's");
        Util.setImplementation(new Disk());
        Util.writeObject(preferences, file("CN1Preferences"));

        Util.register(new Cart());
        Util.register(Gift_Cart.class.getSimpleName(), Gift_Cart.class);
        String name = Cart.class.getName();
        System.out.println(name + " " + item("cart") + " " + item("gift") + " " + item("last_" + name));
        System.out.println(Preferences.get(name + ".count", 0) + " " + Preferences.get("user_name", null) + " " + item("user_name"));

        Cart newer = new Cart();
        newer.item = "coffee";
        Storage.getInstance().writeObject("last_" + name, newer);
        Preferences.set(name + ".count", 4);
        System.out.println(item("last_" + name) + " " + Preferences.get(name + ".count", 0));

        store("last_" + name, name, "newest");
        System.out.println(item("last_" + name));
        Storage.getInstance().deleteStorageFile("last_" + name);
        Preferences.delete(name + ".count");
        System.out.println(item("last_" + name) + " " + Preferences.get(name + ".count", 0));
    }
}
