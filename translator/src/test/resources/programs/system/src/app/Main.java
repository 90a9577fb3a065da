// What a program sees of the system and of the JVM: arguments, files, dates, the locale, both streams and the status.
package app;

import java.io.*;
import java.text.DateFormat;
import java.util.*;

public class Main {
    public static void main(String[] args) throws IOException {
        for (int i = 1; i < args.length; i++) System.out.println("argument [" + args[i] + "] " + args[i].length());
        files(new File(args[0]));
        dates();
        System.out.println(Locale.getDefault().getLanguage());
        long before = System.nanoTime();
        System.out.println((System.currentTimeMillis() > 1_600_000_000_000L) + " " + (System.nanoTime() >= before));
        for (Class<?> type : new Class<?>[] {boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class, void.class}) {
            System.out.println(type.getName() + " " + type.isPrimitive());
        }
        for (Serializable value : new Serializable[] {1, "text", 'c', true, 2.5, new StringBuilder("b")}) System.out.println(value);
        System.out.println((Integer.valueOf(127) == Integer.valueOf(127)) + " " + (Long.valueOf(128) == Long.valueOf(128)));
        try {
            Class.forName("app.Absent" + args.length).newInstance();
        } catch (ReflectiveOperationException e) {
            System.out.println(e.getClass().getName());
        }
        System.out.println(Math.pow(1, Double.NaN) + " " + Math.pow(-1, 1 / 0.0) + " " + Math.pow(2, 10) + " " + Math.pow(Double.NaN, 0));
        System.out.println((float) Math.sin(1) + " " + (float) Math.cos(1) + " " + (float) Math.tan(1) + " " + (float) Math.atan(2));
        System.err.println("to standard error");
        System.out.print("no line break");
        System.out.flush();
        System.exit(7);
    }

    static void files(File top) throws IOException {
        File folder = new File(top, "a/b \u00e9");
        File file = new File(folder, ".hidden");
        File renamed = new File(folder, "shown");
        System.out.println(file.exists() + " " + folder.mkdirs() + " " + folder.mkdir() + " " + file.createNewFile() + " " + file.createNewFile());
        for (File f : new File[] {folder, file, renamed, new File(file.getPath() + "\0tail")}) {
            System.out.println(f.exists() + " " + f.isFile() + " " + f.isDirectory() + " " + f.canRead() + " " + f.canWrite() + " " + f.canExecute()
                    + " " + (f.lastModified() > 0) + " " + (f.getTotalSpace() > 0) + " " + (f.getUsableSpace() <= f.getTotalSpace())
                    + " " + (f.getFreeSpace() <= f.getTotalSpace()) + " " + Arrays.toString(f.list()));
        }
        System.out.println(file.isHidden() + " " + folder.isHidden() + " " + file.length() + " " + file.getName() + " " + file.getParentFile().getName());
        System.out.println(file.setExecutable(true) + " " + file.canExecute() + " " + file.setExecutable(false) + " " + file.canExecute());
        System.out.println(file.setReadOnly() + " " + file.canWrite() + " " + file.setWritable(true) + " " + file.setReadable(true) + " " + renamed.setReadOnly());
        System.out.println(new File(folder, "../.././a/absent/../x").getCanonicalPath() + " " + new File("x").getAbsolutePath() + " " + new File("..").getCanonicalPath());
        try {
            new File(top, "absent/x").createNewFile();
        } catch (IOException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(file.renameTo(renamed) + " " + folder.listFiles()[0].getName() + " " + folder.delete());
        System.out.println(renamed.delete() + " " + folder.delete() + " " + folder.getParentFile().delete() + " " + top.list().length);
    }

    static void dates() {
        System.out.println(TimeZone.getDefault().getID());
        for (String id : new String[] {"GMT", "UTC", "America/New_York", "Australia/Sydney", "Asia/Kolkata", "GMT+05:30", "GMT-8", "Europe/Berlin"}) {
            TimeZone zone = TimeZone.getTimeZone(id);
            System.out.println(id + " " + zone.getRawOffset() + " " + zone.useDaylightTime() + " " + zone.getOffset(1, 2021, 0, 15, 1, 0) + " " + zone.getOffset(1, 2021, 6, 15, 1, 0));
            // Both sides of a leap day, a new year, and the changes of the clocks in New York and Berlin.
            for (long seconds : new long[] {951782399, 951868800, 1609459199, 1615705199, 1615705200, 1616893199, 1616893200, 1635641999, 1635642000, 1636264799, 1636264800}) {
                Calendar calendar = Calendar.getInstance(zone);
                calendar.setTime(new Date(seconds * 1000 + 7));
                System.out.print(fields(calendar));
                calendar.add(Calendar.MONTH, 5);
                calendar.set(Calendar.HOUR_OF_DAY, 12);
                System.out.println(" then " + calendar.getTime().getTime() + fields(calendar));
            }
        }
        Date date = new Date(1626354245000L);
        System.out.println(date);
        for (int style = DateFormat.FULL; style <= DateFormat.SHORT; style++) {
            System.out.println(DateFormat.getDateInstance(style).format(date));
        }
        for (int style = DateFormat.LONG; style <= DateFormat.SHORT; style++) {
            // Since Java 20 a narrow space stands before AM and PM.
            System.out.println(DateFormat.getTimeInstance(style).format(date).replace('\u202f', ' '));
        }
        System.out.println(DateFormat.getInstance().format(date).replace('\u202f', ' '));
    }

    static String fields(Calendar calendar) {
        String text = "";
        for (int field : new int[] {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.DAY_OF_WEEK, Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.MILLISECOND}) {
            text += " " + calendar.get(field);
        }
        return text;
    }
}
