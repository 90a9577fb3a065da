package app;

import java.io.*;
import java.nio.charset.*;
import java.text.*;
import java.time.*;
import java.time.chrono.HijrahDate;
import java.time.chrono.JapaneseDate;
import java.time.format.*;
import java.time.zone.*;
import java.util.*;

// Locales, zones, charsets and bundles. The first argument says which part runs.
public class Main {
    static final long NOON = 1_689_681_600_000L;
    static final Locale[] NAMED = {
        Locale.US, Locale.ROOT, Locale.UK, Locale.GERMANY, Locale.JAPAN, Locale.TAIWAN, new Locale("he"), new Locale("nb"),
        Locale.forLanguageTag("ar-EG"), Locale.forLanguageTag("th-TH"), Locale.forLanguageTag("es-MX")
    };

    public static class Words extends ListResourceBundle {
        protected Object[][] getContents() { return new Object[][] {{"yes", "yes"}, {"count", 3}}; }
    }

    public static class Words_de extends ListResourceBundle {
        protected Object[][] getContents() { return new Object[][] {{"yes", "ja"}}; }
    }

    /** It has the name of a file of properties, and is no bundle. */
    public static class Labels {
        public Labels() { say("made"); }
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "formats" -> { for (Locale locale : NAMED) formats(locale); }
            case "cases" -> cases(args);
            case "unicode" -> unicode();
            case "charsets" -> charsets();
            case "bundles" -> bundles();
            case "zone-names" -> zoneNames();
            case "zones" -> zones(args);
            case "defaults" -> defaults();
            case "user" -> {
                say(String.format("%,.2f %tB %<tA", 1234.5, NOON), DateFormat.getDateInstance().format(NOON),
                        new SimpleDateFormat("z").format(NOON), Calendar.getInstance().getFirstDayOfWeek());
                attempt(() -> Locale.US.getDisplayLanguage());
            }
            case "locale" -> attempt(() -> String.format(Locale.forLanguageTag(args[1]), "%,.1f %tB", 1234.5, NOON));
            default -> {
                attempt(() -> Charset.isSupported(args[1]));
                attempt(() -> Charset.forName(args[1]));
                attempt(() -> new String(new byte[] {'a'}, args[1]));
                attempt(() -> new InputStreamReader(System.in, args[1]).getEncoding());
            }
        }
    }

    static void cases(String[] args) throws Exception {
        CalendarWeekday.main(args);
        CloneAndCompare.main(args);
        CollectionClone.main(args);
        DateFormatObject.main(args);
        DateParseFields.main(args);
        DayAcrossDst.main(args);
        DstAmount.main(args);
        MarkerInterfaces.main(args);
        MoreCharsets.main(args);
        NamedGroups.main(args);
        PrintEncoding.main(args);
        PropertiesText.main(args);
        TreeEntries.main(args);
        UnsignedDivision.main(args);
        ZoneHistory.main(args);
        ZoneIds.main(args);
    }

    static void formats(Locale locale) throws ParseException {
        TimeZone.setDefault(TimeZone.getTimeZone("America/Sao_Paulo"));
        ZonedDateTime time = Instant.ofEpochMilli(NOON).atZone(ZoneId.of("Asia/Kolkata"));
        for (int style = DateFormat.FULL; style <= DateFormat.SHORT; style++) {
            DateFormat format = DateFormat.getDateTimeInstance(style, style, locale);
            say(format.format(NOON), format.parse(format.format(NOON)).getTime(),
                    DateTimeFormatter.ofLocalizedDateTime(FormatStyle.values()[style]).withLocale(locale).format(time));
        }
        Calendar calendar = Calendar.getInstance(locale);
        calendar.setTimeInMillis(NOON);
        say(calendar.getCalendarType(), calendar.get(Calendar.YEAR), calendar.get(Calendar.WEEK_OF_YEAR), calendar.getFirstDayOfWeek());
        say(String.format(locale, "%,d %,.2f %e %tB %<tc", 1234567, -9876.543, 1e-7, NOON),
                DateTimeFormatter.ofPattern("G QQQQ LLLL B zzzz v O", locale).format(time));
        say(NumberFormat.getCurrencyInstance(locale).format(-1234.5), NumberFormat.getPercentInstance(locale).format(0.256),
                NumberFormat.getCompactNumberInstance(locale, NumberFormat.Style.LONG).format(2_500_000),
                Currency.getInstance("CHF").getDisplayName(locale), Locale.CANADA_FRENCH.getDisplayName(locale),
                TimeZone.getTimeZone("Etc/GMT-3").getDisplayName(locale),
                new MessageFormat("{0,number} {1,date,long} {0,choice,0#none|1<many}", locale).format(new Object[] {1e4, NOON}));
    }

    static void unicode() {
        say(Character.getName(0x1f33e), Character.codePointOf("GREEK SMALL LETTER PI"), java.net.IDN.toASCII("b\u00fccher.example"),
                Normalizer.normalize("\u00c5\ufb01", Normalizer.Form.NFD), Normalizer.normalize("A\u030a\ufb01", Normalizer.Form.NFKC),
                new Bidi("a\u05d0\u05d1", Bidi.DIRECTION_LEFT_TO_RIGHT).getRunCount(),
                HijrahDate.from(LocalDate.of(2023, 7, 18)), JapaneseDate.of(2023, 7, 18));
        for (Locale locale : new Locale[] {Locale.US, new Locale("sv"), new Locale("th")}) {
            List<String> words = new ArrayList<>(List.of("\u00e4rm", "Zoo", "arm", "\u00c5s"));
            words.sort(Collator.getInstance(locale));
            BreakIterator breaks = BreakIterator.getWordInstance(locale);
            breaks.setText("It's 3.5 m. \u0e01\u0e32\u0e23\u0e17\u0e14\u0e25\u0e2d\u0e07");
            for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) words.add("" + end);
            say(words);
        }
        Random random = new Random(1);
        String letters = "IiJj\u0130\u0131\u012e\u012f\u00cc\u00cd\u0128\u0307\u0307\u0300\u0323\u034f\u0346a \u00df";
        for (String language : new String[] {"tr", "az", "lt", "en"}) {
            Locale.setDefault(new Locale(language));
            for (int round = 0; round < 500; round++) {
                StringBuilder text = new StringBuilder();
                while (random.nextInt(5) > 0) text.append(letters.charAt(random.nextInt(letters.length())));
                say(text, text.toString().toLowerCase(), text.toString().toUpperCase());
            }
        }
    }

    static void charsets() throws IOException {
        for (String name : "Shift_JIS,GB2312,euc-kr,Cp437,x-SJIS_0213,ISO-2022-JP,UTF-32,IBM037,latin9,utf8,unicode".split(",")) {
            Charset charset = Charset.forName(name);
            byte[] bytes = "a\u00e9\u65e5\u20ac".getBytes(name);
            say(charset, new TreeSet<>(charset.aliases()), Arrays.toString(bytes), new String(bytes, charset));
        }
        say(Charset.forName("UTF_16") == StandardCharsets.UTF_16, Charset.isSupported("none"));
        for (String name : new String[] {"none", "", "utf-8 utf8", "sun.nio.cs.UTF_8"}) attempt(() -> Charset.forName(name));
        attempt(() -> new OutputStreamWriter(System.out, "none"));
    }

    static void bundles() {
        for (Locale locale : new Locale[] {Locale.US, Locale.GERMANY, new Locale(new String(new char[] {'p', 'l'}))}) {
            ResourceBundle texts = ResourceBundle.getBundle("app.texts", locale);
            ResourceBundle words = ResourceBundle.getBundle("app.Main$Words", locale);
            say(texts.getLocale(), new MessageFormat(texts.getString("total"), locale).format(new Object[] {1234.5}),
                    texts.getString("name"), words.getString("yes"), words.getObject("count"));
        }
        say(new Labels() != null, ResourceBundle.getBundle("app.Main$Labels").getString("no"));
        attempt(() -> ResourceBundle.getBundle("app.absent", Locale.US));
    }

    static void zoneNames() {
        for (String id : new TreeSet<>(List.of(TimeZone.getAvailableIDs()))) {
            TimeZone zone = TimeZone.getTimeZone(id.length() == 3 ? "UTC" : id);
            TimeZone.setDefault(zone);
            say(id, zone.getDisplayName(true, TimeZone.SHORT, Locale.US), zone.getDisplayName(Locale.GERMANY), new Date(NOON));
        }
    }

    static void zones(String[] args) {
        for (String id : Arrays.copyOfRange(args, 1, args.length)) {
            TimeZone zone = TimeZone.getTimeZone(id);
            ZoneRules rules = ZoneId.of(id).getRules();
            for (int year : new int[] {2030, 2031, 2045, 2150}) {
                Instant instant = Year.of(year).atDay(1).atStartOfDay().toInstant(ZoneOffset.UTC);
                for (int i = 0; i < 2 && rules.nextTransition(instant) != null; i++) {
                    instant = rules.nextTransition(instant).getInstant();
                    long millis = instant.toEpochMilli();
                    say(id, instant, rules.getOffset(instant), rules.getDaylightSavings(instant), zone.getOffset(millis - 1) / 60_000,
                            zone.getOffset(millis) / 60_000, zone.inDaylightTime(new Date(millis)));
                }
            }
            say(id, zone.getRawOffset() / 60_000, rules.getOffset(Instant.ofEpochMilli(NOON)));
        }
    }

    static void defaults() {
        say(Locale.getDefault(), Locale.getDefault(Locale.Category.FORMAT), System.getProperty("user.language"),
                System.getProperty("user.country"), "Title".toUpperCase(), TimeZone.getDefault().getID(),
                System.getProperty("user.timezone"), new Date(NOON));
    }

    static void attempt(java.util.concurrent.Callable<Object> action) {
        try {
            say(action.call());
        } catch (Exception e) {
            say(e instanceof UnsupportedCharsetException ? "unsupported" : e.getClass().getSimpleName(), e.getMessage());
        }
    }

    static void say(Object... values) {
        StringJoiner line = new StringJoiner(" | ");
        for (Object value : values) {
            StringBuilder text = new StringBuilder();
            for (char c : String.valueOf(value).toCharArray()) text.append(c < 127 ? "" + c : "{" + Integer.toHexString(c) + "}");
            line.add(text);
        }
        System.out.println(line);
    }
}
