package com.acme;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.Map;

public class Main {
record Person(String name, int age) { boolean isAdult() { return age >= 18; } }

    public static void main(String[] args) throws Exception {
Mustache.Lambda loud = (fragment, out) -> out.write(fragment.execute().toUpperCase(Locale.ROOT));
Map<String, Object> model = Map.of("loud", loud, "people", List.of(new Person("Ada <L>", 36), new Person("Bo", 9)));
System.out.println(Mustache.compiler().withLoader(name -> new StringReader("{{name}} ({{age}}{{^adult}}, a child{{/adult}})"))
.compile("{{#people}}{{-index}}. {{#loud}}{{>person}}{{/loud}}\n{{/people}}").execute(model));
try { Mustache.compiler().compile("{{nobody}}").execute(model); } catch (RuntimeException e) { System.out.println(e.getMessage()); }
    }
}
