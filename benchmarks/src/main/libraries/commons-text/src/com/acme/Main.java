package com.acme;

import java.util.Map;
import org.apache.commons.text.StringEscapeUtils;
import org.apache.commons.text.StringSubstitutor;
import org.apache.commons.text.WordUtils;
import org.apache.commons.text.numbers.DoubleFormat;
import org.apache.commons.text.similarity.CosineDistance;
import org.apache.commons.text.similarity.JaroWinklerSimilarity;
import org.apache.commons.text.similarity.LevenshteinDetailedDistance;

public class Main {

    public static void main(String[] args) throws Exception {
System.out.println(StringEscapeUtils.escapeHtml4("<Ünï & cödé €>") + StringEscapeUtils.unescapeJava("\\u00e9\\t|"));
System.out.println(new StringSubstitutor(Map.of("who", "world", "key", "who")).setEnableSubstitutionInVariables(true).replace("Hello ${${key}}, ${missing:-none}"));
System.out.println(StringSubstitutor.createInterpolator().replace("${base64Decoder:SGVsbG8=} ${urlEncoder:a b&c} ${const:java.lang.Integer.MAX_VALUE}"));
System.out.println(WordUtils.wrap(WordUtils.capitalizeFully("the quick BROWN fox jumps over the lazy dog"), 14));
System.out.println(LevenshteinDetailedDistance.getDefaultInstance().apply("kitten", "sitting"));
System.out.println(new JaroWinklerSimilarity().apply("martha", "marhta") + " " + new CosineDistance().apply("a b c", "b c d"));
System.out.println(DoubleFormat.ENGINEERING.builder().maxPrecision(4).build().apply(12345.678));
    }
}
