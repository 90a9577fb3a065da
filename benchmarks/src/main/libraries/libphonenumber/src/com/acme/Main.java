package com.acme;

import com.google.i18n.phonenumbers.AsYouTypeFormatter;
import com.google.i18n.phonenumbers.PhoneNumberMatch;
import com.google.i18n.phonenumbers.PhoneNumberUtil;
import com.google.i18n.phonenumbers.Phonenumber.PhoneNumber;
import java.util.List;

public class Main {

    public static void main(String[] args) throws Exception {
PhoneNumberUtil phones = PhoneNumberUtil.getInstance();
for (String region : List.of("CH", "JP", "BR", "US")) {
PhoneNumber number = phones.getExampleNumber(region);
System.out.println(phones.format(number, PhoneNumberUtil.PhoneNumberFormat.INTERNATIONAL) + " " + phones.getNumberType(number));
}
AsYouTypeFormatter typing = phones.getAsYouTypeFormatter("US");
for (char digit : "2015550123".toCharArray()) { System.out.println(typing.inputDigit(digit)); }
for (PhoneNumberMatch match : phones.findNumbers("Call +1 201-555-0123 or (201) 555-0199 ext. 4", "US")) { System.out.println(match.number()); }
    }
}
