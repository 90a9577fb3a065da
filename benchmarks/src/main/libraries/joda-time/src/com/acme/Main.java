package com.acme;

import java.util.Locale;
import org.joda.time.DateTime;
import org.joda.time.DateTimeZone;
import org.joda.time.LocalDate;
import org.joda.time.Period;
import org.joda.time.chrono.IslamicChronology;
import org.joda.time.format.DateTimeFormat;
import org.joda.time.format.PeriodFormat;

public class Main {

    public static void main(String[] args) throws Exception {
DateTime start = new DateTime(2018, 11, 3, 23, 30, DateTimeZone.forID("America/Sao_Paulo"));
System.out.println(start + " " + start.plusHours(1) + " " + start.withZone(DateTimeZone.forID("Asia/Kathmandu")));
System.out.println(DateTimeFormat.forPattern("EEEE d MMMM yyyy zzzz").withLocale(Locale.FRANCE).print(start));
System.out.println(DateTimeFormat.fullDateTime().withLocale(Locale.US).print(start));
System.out.println(PeriodFormat.wordBased(Locale.GERMAN).print(new Period(start, start.plusDays(400).plusMinutes(5))));
System.out.println(start.withChronology(IslamicChronology.getInstanceUTC()).toLocalDate());
System.out.println(LocalDate.parse("2024-02-29").plusYears(1).dayOfWeek().getAsText(Locale.US));
System.out.println(start.toGregorianCalendar().getTimeInMillis());
    }
}
