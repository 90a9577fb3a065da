package com.acme;

import java.io.*;
import java.util.*;

public class Main {
    static void p(Object o) {
        System.out.println(o);
    }

    public static class U {
        public String getName() {
            return "bo";
        }
    }

    public static void main(String[] args) throws Throwable {
        var m = new HashMap<String, Object>(Map.of("u", new U(), "l", List.of(1, 2, 3)));
        var w = new StringWriter();
        new freemarker.template.Template(
                        "t",
                        "${u.name?upper_case} <#list l as x>${x?string('0.0')}${x?counter}</#list>",
                        new freemarker.template.Configuration(freemarker.template.Configuration.VERSION_2_3_33))
                .process(m, w);
        p(w);
        w = new StringWriter();
        new org.apache.velocity.app.VelocityEngine()
                .evaluate(
                        new org.apache.velocity.VelocityContext(m),
                        w,
                        "t",
                        "$u.name #foreach($x in $l)$x/$foreach.count/$foreach.hasNext #end");
        p(w);
        p(new org.thymeleaf.TemplateEngine()
                .process(
                        "<p th:each='x,s:${l}' th:text='${#strings.toUpperCase(u.name)}+${s.odd}+${#numbers.formatDecimal(x,1,2)}'></p>",
                        new org.thymeleaf.context.Context(Locale.US, m)));
    }
}
