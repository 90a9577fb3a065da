package com.acme;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.Arrays;

public class Main {

    public static void main(String[] args) throws Exception {
Matcher dates = Pattern.compile("(?P<year>\\d{4})-(\\d\\d)-(\\d\\d)").matcher("from 1999-12-31 to 2024-02-29");
while (dates.find()) { System.out.println(dates.group("year") + " at " + dates.start()); }
System.out.println(dates.replaceAll("$3.$2.$1"));
System.out.println(Pattern.compile("(?i)\\p{Greek}+").matcher("alpha ΑλΦα").replaceAll("<$0>"));
System.out.println(Pattern.matches("(a*)*b", "a".repeat(5000)) + " " + Arrays.toString(Pattern.compile("\\s*,\\s*").split("a , b,c")));
try { Pattern.compile("a(b"); } catch (PatternSyntaxException e) { System.out.println(e.getMessage()); }
    }
}
