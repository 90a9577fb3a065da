package com.acme;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.apache.commons.codec.binary.Base32;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.digest.Crypt;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.codec.digest.MurmurHash3;
import org.apache.commons.codec.language.DaitchMokotoffSoundex;
import org.apache.commons.codec.language.DoubleMetaphone;
import org.apache.commons.codec.language.bm.BeiderMorseEncoder;
import org.apache.commons.codec.net.QuotedPrintableCodec;

public class Main {

    public static void main(String[] args) throws Exception {
byte[] text = "Grüße aus Köln".getBytes(StandardCharsets.UTF_8);
System.out.println(new Base32().encodeToString(text) + " " + Base64.encodeBase64URLSafeString(text));
System.out.println(DigestUtils.md5Hex(text) + " " + DigestUtils.sha512Hex(text) + " " + DigestUtils.sha3_256Hex(text));
System.out.println(Arrays.toString(MurmurHash3.hash128x64(text)));
System.out.println(Crypt.crypt("secret", "$6$saltsalt"));
System.out.println(new DoubleMetaphone().encode("Schmidt") + " " + new DaitchMokotoffSoundex().soundex("Moskowitz"));
System.out.println(new BeiderMorseEncoder().encode("Washington"));
System.out.println(new QuotedPrintableCodec().encode("naïve = café"));
    }
}
